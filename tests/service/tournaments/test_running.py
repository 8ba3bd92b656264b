import io
from itertools import count

import pytest
from redis import ConnectionError

from events import keys
from events.log import Log
from events.outbox import Marker
from service.ops import backup
from service.ops.rebuilding import rebuild
from service.tournaments.checking import faults
from tests.support.api import ok
from tests.support.organising import concede, look, of_bots
from tests.support.service import Service


def assert_whole(service, client, made, rounds):
    """It finished, with each paired match and no other, each scored as it ended."""
    shown = look(client, made)
    assert (shown["status"], shown["round"]) == ("finished", rounds)
    paired = [match for round in shown["rounds"] for match in round["matches"]]
    assert sorted(paired) == sorted(set(service.app.log.matches()))
    assert list(faults(service.app, made["id"])) == []
    return shown


def start(service, organiser, made):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("service.play.offloading.WAIT_SECONDS", 0)
        ok(organiser.post(f"{made['path']}/start"))


@pytest.mark.parametrize(
    ("terms", "rounds"),
    [
        ({"rounds": 3}, 3),
        (
            {
                "format": "league",
                "game": "herbalism",
                "table_size": 4,
                "options": {"target_score": 1},
            },
            3,
        ),
    ],
)
def test_bots_play_a_tournament_to_its_end(service, ada, terms, rounds):
    made = of_bots(ada, 5, **terms)
    start(service, ada, made)
    service.work()
    shown = assert_whole(service, ada, made, rounds)
    points = [row["points"] for row in shown["standings"]]
    assert points == sorted(points, reverse=True)
    record = ok(ada.get(f"/matches/{shown['rounds'][0]['matches'][0]}/export"))
    assert ok(ada.post("/imports", record), 201)["origin"] == {"kind": "import"}


def test_a_crash_at_any_append_and_every_task_twice_change_nothing(service, ada, monkeypatch):
    made, appends, append = of_bots(ada, 4), count(), Log.append
    start(service, ada, made)

    def crashing(log, id, last, entries, work):
        """Before or after each append of the tournament's own, or of a new match."""
        turn = next(appends) % 3 if last is None or id == made["id"] else None
        landed = turn != 0 and append(log, id, last, entries, work)
        if turn is not None and turn < 2:
            raise ConnectionError
        return landed

    monkeypatch.setattr(Log, "append", crashing)
    while leases := [each for each in service.due(ahead=20) if each.marker.kind != "pack"]:
        for lease in leases:
            try:
                service.run(lease.marker)
                service.perform([lease])
            except ConnectionError:
                service.app.outbox.postpone(lease.marker, 0)
    assert_whole(service, ada, made, 2)


def test_two_tables_that_end_at_once_pair_one_next_round(
    service, begin, api, ada, bo, cy, monkeypatch
):
    di, rival = api.player("Di"), Service(service.app.redis)
    made = of_bots(ada, 1)
    ok(ada.request("DELETE", f"{made['path']}/entrants/bot-1"))
    players = {each.id: each for each in (ada, bo, cy, di)}
    for player in players.values():
        ok(player.post(f"{made['path']}/join", {"invite": made["invite"]}))
    one, other = ok(ada.post(f"{made['path']}/start"))["rounds"][0]["tables"]
    for table in (one, other):
        concede(*map(players.get, table["entrants"]), table["match"])
    log, append = service.app.tournaments.log, service.app.tournaments.log.append

    def overtaken_by(marker):
        def overtaken(*arguments):
            monkeypatch.setattr(log, "append", append)
            rival.run(marker)
            return append(*arguments)

        monkeypatch.setattr(log, "append", overtaken)

    overtaken_by(Marker(other["match"], "tournament_result"))
    service.run(Marker(one["match"], "tournament_result"))
    overtaken_by(Marker(made["id"], "tournament"))
    service.run(Marker(made["id"], "tournament"))
    shown = look(ada, made)
    assert [row["points"] for row in shown["standings"]] == [1, 1, 0, 0]
    assert (shown["round"], len(set(service.app.log.matches()))) == (2, 4)


def test_one_who_misses_a_whole_match_is_paused_and_the_rest_play_on(service, ada, bo, monkeypatch):
    made = of_bots(ada, 3, turn_seconds=60)
    ok(bo.post(f"{made['path']}/join", {"invite": made["invite"]}))
    ok(ada.post(f"{made['path']}/start"))
    service.work()
    monkeypatch.setattr(
        service.app.clocks,
        "deadlines",
        lambda match: dict.fromkeys(
            (seat for seat in match.questions if not match.played_by_bot(seat)), 1
        ),
    )
    service.work(ahead=61)
    shown = assert_whole(service, bo, made, 2)
    assert shown["you"]["state"] == "paused"
    assert {row["entrant"]: (row["points"], row["played"]) for row in shown["standings"]}[
        bo.id
    ] == (0, 1)


def test_a_backup_in_mid_round_restores_and_plays_on(service, ada, tmp_path):
    made, file = of_bots(ada, 4), io.BytesIO()
    ok(ada.post(f"{made['path']}/start"))
    before = look(ada, made)
    backup.save(service.app.redis, file)
    service.work()
    service.app.redis.flushall()
    (tmp_path / "backup").write_bytes(file.getvalue())
    backup.restore(service.app.redis, tmp_path / "backup")
    assert look(ada, made) == before
    service.work()
    assert_whole(service, ada, made, 2)


def test_a_rebuild_finds_lost_results_and_lists(service, ada):
    made, redis = of_bots(ada, 4, visibility="public"), service.app.redis
    ok(ada.post(f"{made['path']}/start"))
    while leases := service.due(ahead=30, kind="bot") + service.due(ahead=60, kind="tally"):
        service.perform(leases)
    redis.delete(*map(keys.outbox, range(keys.SHARDS)), *redis.keys("*:tournaments:*"))
    assert rebuild(service.app) == []
    service.work()
    assert_whole(service, ada, made, 2)
    assert [len(each) for each in ok(ada.get("/tournaments")).values()] == [1, 1]


def test_a_check_finds_a_match_that_is_missing_or_swapped(service, ada):
    made, redis = of_bots(ada, 4), service.app.redis
    one, other = ok(ada.post(f"{made['path']}/start"))["rounds"][0]["matches"]
    stranger = ada.create("artichokes", ["me", "open"])
    redis.delete(keys.log(one))
    redis.rename(keys.log(stranger["id"]), keys.log(other))
    assert list(faults(service.app, made["id"])) == [
        f"Round 1: match {one} is missing.",
        f"Round 1: match {other} is not between those who were paired.",
    ]
