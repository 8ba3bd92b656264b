import pytest

from games import commands
from service.store import round_length
from service.store.round_length import MOST_HANDOVERS
from tests.support.api import ok, problem
from tests.support.records import store, stretched
from tests.support.tables import END_TURN, one_move_from_winning, seated

TOO_LONG = 409, "round_too_long"


def answer_for(player, match, on):
    return player.request("PUT", f"/matches/{match['id']}/answer-for-me", {"on": on})


@pytest.fixture
def few(monkeypatch):
    monkeypatch.setattr(round_length, "MOST_HANDOVERS", 2)
    monkeypatch.setattr(round_length, "MOST_BEFORE_THE_DEAL", 4)


def test_a_seat_at_its_limit_plays_on_and_starts_afresh_in_the_next_round(service, ada, bo):
    match = seated([ada, bo], position=one_move_from_winning(), options={"target_score": 2})
    for on in [True, False] * MOST_HANDOVERS:
        seq = ok(answer_for(ada, match, on))["seq"]
    assert problem(answer_for(ada, match, True)) == TOO_LONG
    assert ada.view(match)["seq"] == seq
    ok(answer_for(bo, match, True))
    ada.act(match, END_TURN)
    service.work()
    assert ok(answer_for(ada, match, True))["round"] == 2


def test_a_seat_that_cannot_be_taken_back_is_played_to_the_end(few, service, ada, bo):
    match = seated([ada, bo], position=one_move_from_winning(), turn_seconds=3600)
    matches, answers = service.app.matches, []
    for _ in range(3):
        matches.run(matches.load(match["id"]), lambda now: commands.time_out(now, 0))
        answers.append(ada.post(f"/matches/{match['id']}/take-back"))
    assert [answer.status_code for answer in answers] == [200, 200, 409]
    assert problem(answers[-1]) == TOO_LONG
    service.work()
    assert ada.view(match)["winners"] == [0]


def test_a_table_where_too_many_came_and_went_can_still_be_left_and_cancelled(few, api, ada, bo):
    match = ada.create("artichokes", ["me", "open", "open", "open"])
    path = f"/matches/{match['id']}"
    bo.join(match)
    ok(bo.post(f"{path}/leave"))
    bo.join(match)
    assert problem(api.player().post(f"{path}/join", {"invite": match["invite"]})) == TOO_LONG
    ok(bo.post(f"{path}/leave"))
    assert ok(ada.post(f"{path}/cancel"))["status"] == "abandoned"


def test_a_stored_round_that_is_over_the_limit_opens_ends_and_imports(service, ada):
    match = store(service.app, stretched(ada.id, 2 * MOST_HANDOVERS + 11))
    assert problem(answer_for(ada, match, True)) == TOO_LONG
    ada.act(match)
    ok(ada.post(f"/matches/{match['id']}/resign"))
    service.work()
    record = ada.get(f"/matches/{match['id']}/export").content
    assert ok(ada.post("/imports", content=record), 201)["seq"] == ada.view(match)["seq"]
