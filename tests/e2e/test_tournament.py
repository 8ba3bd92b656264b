import pytest

from tests.support.api import eventually, ok
from tests.support.organising import look, of_bots
from tests.support.processes import Server, potager


@pytest.mark.timeout(400)
def test_64_bots_finish_five_swiss_rounds_through_a_crash(tmp_path):
    with Server(tmp_path) as server:
        ada = server.api.player()
        made = of_bots(
            ada, 64, game="herbalism", table_size=4, rounds=5, options={"target_score": 1}
        )
        ok(ada.post(f"{made['path']}/start"))
        before = eventually(lambda: (now := look(ada, made))["round"] >= 2 and now, 120)
        server.kill_all()
        server.start()
        after = eventually(lambda: (now := look(ada, made))["status"] == "finished" and now, 240)

        assert [round["matches"] for round in after["rounds"][: before["round"]]] == [
            round["matches"] for round in before["rounds"]
        ]
        assert {row["played"] for row in after["standings"]} == {5}
        assert sum(row["points"] for row in after["standings"]) == pytest.approx(160, abs=0.1)
        checked = potager("check", "--data", server.data)
        assert checked.stdout.endswith("Tournaments checked: 1.\nMatches checked: 80. Faults: 0.\n")
