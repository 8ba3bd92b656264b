import csv
from datetime import UTC, datetime, timedelta

import pytest

from bots.catalog import KITS
from bots.kit import Kit
from tests.support.api import ok, problem
from tests.support.organising import TERMS, announce, concede, look, of_bots
from tests.support.service import Service


def soon(**delta):
    return (datetime.now(UTC) + timedelta(**delta)).isoformat()


def test_a_new_tournament_is_open_and_every_table_will_have_a_clock(api, ada):
    made = announce(ada, name=" 週三 ", game="HERBALISM", format="league", table_size=None)
    shown = look(api, made)
    assert (shown["name"], shown["table_size"], shown["turn_seconds"]) == ("週三", 3, 86400)
    assert (shown["status"], shown["round"], shown["planned_rounds"]) == ("open", 0, None)
    assert (shown["rounds"], shown["standings"], shown["invite"]) == ([], [], None)


@pytest.mark.parametrize(
    "terms",
    [
        {"name": " "},
        {"format": "knockout"},
        {"table_size": 5},
        {"table_size": 2, "game": "herbalism"},
        {"rounds": None},
        {"rounds": 31},
        {"turn_seconds": 0},
        {"options": {"colour": 1}},
        {"starts_at": "2001-01-01T00:00:00Z"},
        {"starts_at": "9999-12-31T23:59:59-23:00"},
        {"starts_at": soon(hours=1)[:19]},
    ],
    ids=lambda terms: next(iter(terms)),
)
def test_bad_terms_are_refused_by_name(ada, terms):
    refused = ada.post("/tournaments", TERMS | terms)
    assert problem(refused) == (422, "invalid_request")
    assert refused.json()["field"].startswith(next(iter(terms)))
    assert ok(ada.get("/tournaments"))["mine"] == []


def test_joining_takes_the_invite_unless_it_is_public(api, ada, bo):
    unlisted, public = announce(ada), announce(ada, visibility="public")
    assert problem(bo.post(f"{unlisted['path']}/join", {"invite": "guess"})) == (
        403,
        "invite_needed",
    )
    for _ in range(2):
        joined = ok(bo.post(f"{unlisted['path']}/join", {"invite": unlisted["invite"]}))
    assert [(row["entrant"], row["name"]) for row in joined["standings"]] == [(bo.id, "Bo")]
    ok(bo.post(f"{public['path']}/join"))
    assert [each["id"] for each in ok(api.get("/tournaments"))["public"]] == [public["id"]]
    assert {each["id"] for each in ok(bo.get("/tournaments"))["mine"]} == {
        public["id"],
        unlisted["id"],
    }


def test_someone_whom_the_organiser_has_blocked_cannot_enter(ada, bo):
    made = announce(ada, visibility="public")
    ada.request("PUT", f"/me/blocks/{bo.id}")
    assert problem(bo.post(f"{made['path']}/join")) == (409, "not_now")


def test_only_the_organiser_adds_bots_removes_starts_and_ends(ada, bo, monkeypatch):
    path = of_bots(ada, 3)["path"]
    refused = [
        bo.post(f"{path}/bots", {"level": "easy"}),
        bo.request("DELETE", f"{path}/entrants/bot-1"),
        bo.post(f"{path}/start"),
        bo.post(f"{path}/end"),
    ]
    assert set(map(problem, refused)) == {(403, "not_creator")}
    monkeypatch.setitem(KITS, "artichokes", Kit())
    assert ada.post(f"{path}/bots", {"level": "gentle"}).json()["field"] == "level"
    assert ok(ada.request("DELETE", f"{path}/entrants/bot-1"))["entrants"] == 2
    assert problem(ada.post(f"{path}/start")) == (409, "not_now")
    assert ok(ada.post(f"{path}/end"))["status"] == "abandoned"


def test_the_start_answers_with_tables_at_which_the_entrants_are_seated(begin, ada, bo, cy):
    started = begin(bots=1, turn_seconds=60, options={"target_score": 2})
    assert (started["status"], started["round"], len(started["rounds"][0]["matches"])) == (
        "playing",
        1,
        2,
    )
    for player in (ada, bo, cy):
        view = player.view({"id": look(player, started)["you"]["match"]})
        assert (view["status"], view["turn_seconds"], view["rated"]) == ("playing", 60, True)
        assert view["origin"] == {"kind": "tournament", "tournament": started["id"], "round": 1}
        assert (view["options"], view["seat"] is not None) == ({"target_score": 2}, True)
        assert problem(player.get(f"/matches/{view['id']}/hint"))[0] == 403


def test_it_starts_at_its_time_or_is_called_off(service, ada, monkeypatch):
    enough, too_few = (of_bots(ada, count, starts_at=soon(hours=1)) for count in (3, 2))
    service.work()
    assert look(ada, enough)["status"] == "open"
    later = datetime.now(UTC).timestamp() + 3601
    monkeypatch.setattr("service.tournaments.running.time", lambda: later)
    service.work(ahead=3601)
    assert [look(ada, each)["status"] for each in (enough, too_few)] == ["finished", "abandoned"]


def test_a_private_tournament_and_its_tables_are_for_its_people_alone(
    service, api, begin, ada, bo, cy
):
    started, stranger = begin(visibility="private"), api.player()
    path, (match,) = started["path"], started["rounds"][0]["matches"]
    for who in (api, stranger):
        for hidden in (
            path,
            f"{path}/standings.csv",
            f"/matches/{match}",
            f"/matches/{match}/feed",
        ):
            assert problem(who.get(hidden)) == (404, "not_found")
        assert ok(who.get("/tournaments")) == {"mine": [], "public": []}
    assert problem(stranger.post(f"{path}/join", {"invite": "guess"})) == (404, "not_found")
    assert problem(stranger.post(f"{path}/withdraw")) == (404, "not_found")
    assert "Club night" not in service.http.get(f"/t/{started['id']}").text

    late = api.player()
    ok(late.post(f"{path}/join", {"invite": started["invite"]}))
    assert late.view({"id": match})["table"]["hands"] == [None, None]
    with late.feed({"id": match}) as feed:
        assert next(feed)["seq"] == 1
    ok(ada.request("DELETE", f"{path}/entrants/{late.id}"))
    assert late.get(path).status_code == late.get(f"/matches/{match}").status_code == 404


def test_an_id_of_a_match_is_no_tournament_and_the_other_way_round(service, ada):
    match, made = ada.create("artichokes", ["bot:easy"] * 2), announce(ada)
    service.work(ahead=700)  # which packs the match
    assert ada.get(f"/tournaments/{match['id']}").status_code == 404
    assert ada.get(f"/matches/{made['id']}").status_code == 404


def test_an_unchanged_tournament_answers_204(ada):
    made = announce(ada)
    assert ada.get(made["path"], after=made["seq"]).status_code == 204
    ok(ada.post(f"{made['path']}/join"))
    assert ok(ada.get(made["path"], after=made["seq"]))["seq"] == made["seq"] + 1


def test_deleting_ones_data_leaves_the_standings_whole(service, begin, ada, bo, cy):
    started, players = begin(rounds=3), {each.id: each for each in (ada, bo, cy)}
    table = started["rounds"][0]["tables"][0]
    winner, loser = (players[each] for each in table["entrants"])
    concede(loser, winner, table["match"])
    service.work()
    before = {row["entrant"]: row["points"] for row in look(loser, started)["standings"]}
    assert winner.request("DELETE", "/me").status_code == 204
    rows = {row["entrant"]: row for row in look(loser, started)["standings"]}
    assert {id: row["points"] for id, row in rows.items()} == before
    assert (rows[winner.id]["name"], rows[winner.id]["state"]) == (None, "withdrawn")
    assert not service.app.redis.keys(f"*{winner.id}*")


def test_a_tournament_that_waits_for_a_deleted_organiser_is_called_off(api, ada):
    by_hand, timed = announce(ada), announce(ada, starts_at=soon(days=1))
    ada.request("DELETE", "/me")
    assert [look(api, each)["status"] for each in (by_hand, timed)] == ["abandoned", "open"]


def test_the_csv_keeps_names_as_text(service, api, ada):
    made = of_bots(ada, 2, rounds=1)
    player = api.player('=cmd|"陳"')
    ok(player.post(f"{made['path']}/join", {"invite": made["invite"]}))
    match = ok(ada.post(f"{made['path']}/start"))["rounds"][0]["matches"][0]
    player.post(f"/matches/{match}/resign")
    service.work()
    text = api.get(f"{made['path']}/standings.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(text.splitlines()))
    assert {row["name"] for row in rows} == {'\'=cmd|"陳"', "Bot (easy) 1", "Bot (easy) 2"}
    assert [float(row["round_1_points"]) for row in rows] == [1, 1, 0]
    assert sorted(row["round_1_rivals"][0] for row in rows) == ["#", "#", "b"]


def test_an_organiser_has_only_so_many_tournaments_and_bots(real_redis):
    ada = Service(real_redis, rate_limits=True).api.player()
    of_bots(ada, 250)
    *_, last = (announce(ada) for _ in range(9))
    too_many = (429, "too_many_matches")
    assert problem(ada.post(f"{last['path']}/bots", {"level": "easy", "count": 7})) == too_many
    assert problem(ada.post("/tournaments", TERMS)) == too_many
