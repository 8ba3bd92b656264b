import pytest

from games.commands import Plan
from tests.games.herbalism import helpers as h
from tests.support.api import ok, problem
from tests.support.given import Scene
from tests.support.records import begun, play, played, store, turn_starts

ALL_UP = {"as": "all"}


def fork(client, match, at, seats=("me", "bot:easy"), **more):
    return client.post(f"/matches/{match['id']}/forks", {"at": at, "seats": seats, **more})


def seats_of(offline, me=0):
    return ["me" if seat == me else "bot:easy" for seat in range(len(offline.match.sitters))]


@pytest.mark.parametrize("number", range(4))
def test_a_fork_starts_from_the_same_table_and_scores(service, ada, number):
    offline = played(number)
    match = store(service.app, offline)
    for at in turn_starts(offline)[::4]:
        new = ok(fork(ada, match, at, seats_of(offline)), 201)
        then = ada.view(match, at=at, **ALL_UP)
        table = service.app.matches.load(new["id"]).match.table.shown()
        for shown in (table, then["table"]):
            shown.get("closed", []).sort()
        assert (table, new["scores"]) == (then["table"], then["scores"])
        assert new["origin"] == {"kind": "fork", "match": match["id"], "cards": "same"}
        assert (new["rated"], new["seed"]) == (False, None)
        assert new["commitment"] != then["commitment"]


@pytest.mark.parametrize("number", range(4))
def test_a_fresh_deal_looks_the_same_to_its_seat(service, ada, number):
    offline = played(number)
    match = store(service.app, offline)
    for at in turn_starts(offline)[::3]:
        new = ok(fork(ada, match, at, seats_of(offline, 1), cards="fresh"), 201)
        then = ada.view(match, at=at, **{"as": 1})
        assert new["table"] | {"closed": 0} == then["table"] | {"closed": 0}


def test_a_fork_plays_to_its_end_and_has_a_sound_record(service, ada):
    match = store(service.app, played(1, Plan("artichokes", ["bot:easy"] * 2)))
    new = ok(fork(ada, match, 20, ["bot:easy"] * 2), 201)
    service.work()
    assert ada.post("/imports", ok(ada.get(f"/matches/{new['id']}/export"))).status_code == 201


def test_any_entry_of_a_turn_stands_for_its_start(service, ada):
    offline = played(1, Plan("artichokes", ["bot:easy"] * 2))
    match, (*_, last) = store(service.app, offline), turn_starts(offline)
    assert (
        ok(fork(ada, match, offline.match.seq), 201)["table"]
        == ada.view(match, at=last, **{"as": 0})["table"]
    )


def test_play_past_the_last_turn_that_a_position_may_have_can_be_forked(service, ada):
    position = h.position([h.R, h.Y, h.B, h.B], [h.R, h.G, h.G, h.B], seats=3, turns=200)
    scene = h.call(Scene.of("herbalism", 3, position), 0, "same")
    at = scene.match.seq
    match = store(service.app, play(scene))
    assert ada.view(match, at=at)["table"]["turns"] == 201
    assert ok(fork(ada, match, at, seats_of(scene)), 201)["table"]["turns"] == 200


def test_a_round_in_play_cannot_be_forked_but_an_earlier_one_can(service, ada):
    plan = Plan("artichokes", ["me", "bot:easy"], {"target_score": 2})
    offline = play(begun(plan, creator=ada.id), until=lambda match: match.round == 2)
    match, dealt = store(service.app, offline), offline.match.seq
    assert problem(fork(ada, match, dealt)) == (403, "round_in_play")
    assert problem(fork(ada, match, dealt + 1)) == (404, "no_such_entry")
    new = ok(fork(ada, match, dealt - 1), 201)
    stored = service.app.log.read(new["id"])[0].raw.decode()
    assert offline.match.seed not in stored
    assert (new["scores"], new["table"]["turns"] > 1) == ([0, 0], True)


@pytest.mark.parametrize(
    ("origin", "asked", "made", "linked"),
    [
        ("public", "public", "public", True),
        ("unlisted", None, "unlisted", True),
        ("unlisted", "public", "public", False),
        ("private", None, "private", True),
        ("private", "unlisted", "unlisted", False),
        ("private", "public", "public", False),
    ],
)
def test_a_fork_never_spreads_its_origins_id(service, ada, origin, asked, made, linked):
    plan = Plan("artichokes", ["me", "bot:easy"], visibility=origin)
    match = store(service.app, play(begun(plan, creator=ada.id)))
    new = ok(fork(ada, match, 1, **({"visibility": asked} if asked else {})), 201)
    assert new["visibility"] == made
    assert (match["id"] in str([new, ada.log(new)])) == linked


def test_a_bad_request_for_a_fork_names_its_field(service, ada, bo):
    plan = Plan("artichokes", ["me", "bot:easy"], visibility="private")
    match = store(service.app, play(begun(plan, creator=ada.id)))
    assert fork(ada, match, 1, ["me", "open", "open"]).json()["field"] == "seats"
    assert fork(ada, match, 1, ["open", "open"], cards="fresh").json()["field"] == "seats"
    assert fork(ada, match, 1, cards="new").json()["field"] == "cards"
    assert problem(fork(bo, match, 1)) == (404, "not_found")


def test_a_fresh_deal_that_cannot_be_found_is_refused(service, ada, monkeypatch):
    monkeypatch.setattr("bots.artichokes.trail.TRIES", 0)
    match = store(service.app, played(1, Plan("artichokes", ["bot:easy"] * 2)))
    refused = fork(ada, match, 1, cards="fresh")
    assert problem(refused) == (422, "invalid_request")
    assert "No fresh deal was found" in refused.json()["detail"]
