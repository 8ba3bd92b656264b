import orjson
import pytest

from projections import directory
from tests.support.api import ok
from tests.support.endings import resigned
from tests.support.service import Service
from tests.support.tables import END_TURN, one_move_from_winning, seated


@pytest.fixture
def service(redis):
    return Service(redis)


def listed(api, **filters):
    return [match["id"] for match in ok(api.get("/matches", **filters))["matches"]]


def public(player, game, *seats):
    return player.create(game, ["me", *seats], visibility="public")


def test_only_public_matches_are_listed(api, ada):
    for visibility in ("unlisted", "private"):
        ada.create("artichokes", ["me", "open"], visibility=visibility)
    match = public(ada, "artichokes", "open")
    assert listed(api) == [match["id"]]


def test_matches_are_filtered_by_status_and_game(api, ada, bo):
    waiting, herbs = public(ada, "artichokes", "open"), public(ada, "herbalism", "open", "open")
    assert listed(api, status="open", game="artichokes") == [waiting["id"]]
    bo.join(waiting)
    assert listed(api, status="open", game="") == [herbs["id"]]
    assert listed(api, status="playing") == listed(api, game="artichokes") == [waiting["id"]]


def test_the_latest_activity_comes_first(service, api, ada):
    older = public(ada, "artichokes", "bot:easy")
    newer = public(ada, "artichokes", "bot:easy")
    ada.act(older)
    service.work(ahead=2)
    assert listed(api) == [older["id"], newer["id"]]


def test_pages_follow_on_without_gap_or_repeat(service, ada):
    made = {public(ada, "artichokes", "open")["id"] for _ in range(6)}
    first = service.app.directory.page(directory.public(), size=3)
    second = service.app.directory.page(directory.public(), first.next, size=3)
    assert {row.summary["id"] for row in first.rows + second.rows} == made
    assert second.next is None


@pytest.mark.parametrize(("visibility", "tasks"), [("public", 1), ("unlisted", 0)])
def test_only_a_public_match_needs_a_task_for_its_play(service, ada, bo, visibility, tasks):
    plan = {"position": one_move_from_winning(), "options": {"target_score": 2}}
    match = seated([ada, bo], visibility=visibility, **plan)
    service.work(ahead=2)
    ada.act(match, END_TURN)
    service.work()
    assert ada.view(match)["round"] == 2
    assert len(service.due(ahead=2, kind="directory")) == tasks


def test_a_late_update_does_not_undo_a_newer_one(service, api, ada, bo):
    match = public(ada, "artichokes", "open")
    bo.join(match)
    service.app.directory.update(service.app.matches.at(match["id"], 1))
    assert (listed(api, status="open"), listed(api, status="playing")) == ([], [match["id"]])


def test_the_directory_rebuilds_from_the_streams(service, api, ada, bo):
    app = service.app
    bo.join(public(ada, "herbalism", "open", "bot:easy"))
    ada.create("artichokes", ["bot:easy"] * 2, visibility="public")
    service.work(ahead=3600)
    before = ok(api.get("/matches")), ok(bo.get("/me/matches"))
    app.directory.drop()
    assert listed(api) == []
    for id in app.log.matches():
        app.directory.update(app.matches.load(id))
    assert (ok(api.get("/matches")), ok(bo.get("/me/matches"))) == before


def test_a_row_that_was_stored_without_places_is_shown_with_them(service, api, ada, bo):
    match = seated([ada, bo], position=one_move_from_winning(), visibility="public")
    ada.act(match, END_TURN)
    resigned(service, match, [ada])
    waiting = public(ada, "artichokes", "open")
    for id in (match["id"], waiting["id"]):
        summary, players = orjson.loads(service.app.redis.hget(directory.ROWS, id))
        del summary["places"]
        service.app.redis.hset(directory.ROWS, id, orjson.dumps([summary, players]))
    assert [each["places"] for each in ok(api.get("/matches"))["matches"]] == [None, [2, 1]]
    for path in ("/me/matches", f"/players/{ada.id}"):
        assert [each["places"] for each in ok(bo.get(path))["matches"]] == [[2, 1]]


def test_my_matches_go_on_past_the_first_page(ada):
    made = [ada.create("artichokes", ["me", "open"])["id"] for _ in range(53)]
    for id in made[1:]:
        ok(ada.post(f"/matches/{id}/cancel"))
    first = ok(ada.get("/me/matches"))
    second = ok(ada.get("/me/matches", cursor=first["next"]))
    ids = [match["id"] for match in first["matches"] + second["matches"]]
    assert (ids[0], sorted(ids), second["next"]) == (made[0], sorted(made), None)


def test_a_removed_games_matches_take_no_place_in_a_page_or_a_count(service, ada, monkeypatch):
    kept = set()
    for _ in range(4):
        kept.add(public(ada, "artichokes", "open")["id"])
        for _ in range(3):
            public(ada, "herbalism", "open", "open")
    monkeypatch.setattr(directory, "GAMES", ["artichokes"])
    lists = service.app.directory
    first = lists.page(directory.public(), size=2)
    second = lists.page(directory.public(), first.next, size=2)
    assert ({row.summary["id"] for row in first.rows + second.rows}, second.next) == (kept, None)
    assert lists.count(directory.of_player(ada.id, ended=False)) == 4


def test_a_row_names_its_lists_in_an_order_that_no_process_changes(service, ada, bo):
    match = public(ada, "artichokes", "open")
    bo.join(match)
    members = directory.Update.of(service.app.matches.load(match["id"])).members.split()
    names = [member.partition("|")[0] for member in members]
    assert len(names) == 6
    assert names == sorted(names)
