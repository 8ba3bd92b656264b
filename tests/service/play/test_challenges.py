import json

import pytest

from events import keys
from events.outbox import Marker
from service.ops.rebuilding import rebuild
from service.play import challenging
from service.records.verifying import verify_log
from tests.support.api import ok, problem
from tests.support.challenges import awaiting, challenge, plan, post, states
from tests.support.tables import END_TURN, one_move_from_winning, seated

DAY = 86400


@pytest.fixture
def cy(api):
    return api.player("Cy")


@pytest.mark.parametrize("visibility", ["public", "unlisted", "private"])
def test_a_challenge_is_accepted_with_no_invite(ada, bo, visibility):
    match = challenge(ada, bo, visibility=visibility)
    assert (awaiting(bo), awaiting(ada)) == ([match["id"]], [])
    assert states(bo.view(match)) == [None, "kept"]
    view = ok(post(bo, match, "join"))
    assert (view["status"], view["seat"], states(view)) == ("playing", 1, [None, None])
    assert awaiting(bo) == []
    assert problem(post(bo, match, "decline")) == (409, "not_now")


def test_each_player_gets_their_own_seat_and_nobody_else_does(api, ada, bo, cy):
    match = challenge(ada, bo, cy, more_seats=["open"], visibility="public")
    assert api.player().join(match)["seat"] == 3
    refused = post(api.player(), match, "join", {"invite": match["invite"]})
    assert problem(refused) == (409, "no_open_seat")
    assert problem(post(ada, match, "bots", {"seat": 1, "level": "easy"})) == (409, "not_now")
    assert [ok(post(each, match, "join"))["seat"] for each in (cy, bo)] == [2, 1]
    assert ada.view(match)["status"] == "playing"


def test_a_decline_closes_a_table_of_two_and_may_be_sent_again(ada, bo):
    match = challenge(ada, bo, visibility="private")
    view = ok(post(bo, match, "decline"))
    assert (view["status"], states(view), awaiting(bo)) == ("abandoned", [None, "declined"], [])
    assert ok(post(bo, match, "decline")) == view
    assert problem(post(bo, match, "join")) == (404, "not_found")


def test_a_decline_opens_one_seat_of_several_until_nobody_is_left(ada, bo, cy):
    match = challenge(ada, bo, cy)
    assert ok(post(bo, match, "decline"))["status"] == "open"
    assert problem(post(bo, match, "join")) == (403, "invite_needed")
    assert ok(post(cy, match, "decline"))["status"] == "abandoned"


def test_those_who_accepted_can_play_on_with_a_bot(ada, bo, cy):
    match = challenge(ada, bo, cy)
    ok(post(cy, match, "join"))
    assert ok(post(bo, match, "decline"))["status"] == "open"
    assert ok(post(ada, match, "bots", {"seat": 1, "level": "easy"}))["status"] == "playing"


def test_a_decline_leaves_a_table_that_had_an_open_seat(ada, bo):
    match = challenge(ada, bo, more_seats=["open"])
    assert ok(post(bo, match, "decline"))["status"] == "open"


def test_declining_again_shows_nothing_newer_of_a_private_table(ada, bo, cy):
    match = challenge(ada, bo, cy, visibility="private")
    view = ok(post(bo, match, "decline"))
    ok(post(cy, match, "join"))
    assert ok(post(bo, match, "decline")) == view
    assert problem(bo.get(f"/matches/{match['id']}")) == (404, "not_found")


def test_the_challenger_withdraws_one_seat_or_cancels_them_all(ada, bo, cy):
    match = challenge(ada, bo, cy)
    assert problem(post(cy, match, "withdraw", {"seat": 1})) == (403, "not_creator")
    views = [ok(post(ada, match, "withdraw", {"seat": 1})) for _ in range(2)]
    assert views[0] == views[1]
    assert (states(views[0]), awaiting(bo)) == ([None, "withdrawn", "kept"], [])
    ok(post(ada, match, "cancel"))
    assert awaiting(cy) == []
    assert problem(post(cy, match, "join", {"invite": match["invite"]})) == (409, "no_open_seat")


@pytest.mark.parametrize(("turn_seconds", "wait"), [(None, 7 * DAY), (60, 600), (DAY, DAY)])
def test_an_unanswered_challenge_lapses_once(service, clock, ada, bo, cy, turn_seconds, wait):
    match = challenge(ada, bo, cy, turn_seconds=turn_seconds)
    marker, due = Marker(match["id"], "lapse"), clock.now + wait
    assert service.app.redis.zscore(keys.outbox(marker.shard), str(marker)) == due
    clock.now = due - 1
    assert service.run(marker) == due
    clock.now = due
    assert [service.run(marker), service.run(marker)] == [None, None]
    view = ada.view(match)
    assert (view["seq"], view["status"], awaiting(bo)) == (2, "abandoned", [])
    assert states(view) == [None, "lapsed", "lapsed"]


def test_only_those_at_the_table_learn_who_was_challenged(api, ada, bo, cy):
    match = challenge(ada, bo, visibility="public")
    shown = [api.view(match), api.log(match), ok(api.get("/matches")), ada.log(match)]
    assert not any(word in json.dumps(shown) for word in ('"Bo"', bo.id, ada.id))
    path = f"/matches/{match['id']}/challenge"
    assert problem(cy.get(path)) == (403, "not_seated")
    assert ok(ada.get(path))["seats"] == [
        {"seat": 1, "name": "Bo", "program": False, "state": "kept"}
    ]
    (listed,) = ok(bo.get("/me/challenges"))["matches"]
    assert listed["challenge"] == ok(bo.get(path))
    assert (listed["challenge"]["seat"], listed["challenge"]["challenger"]["id"]) == (1, ada.id)


def test_an_id_is_read_as_people_type_it(ada, bo):
    ada.create("artichokes", ["me", f" Player: {bo.id.upper()} "])
    assert len(awaiting(bo)) == 1


def test_a_bad_challenge_makes_no_table(ada, bo):
    for ids in ([ada.id], [bo.id, bo.id], ["0" * 16], [""], ["a:b"], ["陳"], ["\ud800"]):
        body = {"game": "artichokes", "seats": ["me", *(f"player:{id}" for id in ids)]}
        refused = ada.request("POST", "/matches", content=json.dumps(body))
        assert problem(refused) == (422, "invalid_request")
    assert ok(ada.get("/me/matches"))["matches"] == []


def test_a_player_chooses_who_may_challenge_them(ada, bo, cy):
    def outcomes(allowed):
        ok(bo.request("PUT", "/me/challengers", {"allowed": allowed}))
        return [each.post("/matches", plan(bo)).status_code for each in (ada, cy)]

    seated([ada, bo])
    assert ok(bo.get("/me/challengers")) == {"allowed": "anyone"}
    assert [outcomes(each) for each in ("anyone", " Rivals", "nobody")] == [
        [201, 201],
        [201, 403],
        [403, 403],
    ]


def test_one_player_cannot_be_pestered_but_a_yes_starts_the_count_again(service, ada, bo, cy):
    service.app.limits.enabled = True
    matches = [challenge(ada, bo) for _ in range(challenging.UNACCEPTED.most)]
    assert problem(ada.post("/matches", plan(bo))) == (429, "rate_limited")
    challenge(ada, cy)
    ok(post(bo, matches[0], "join"))
    challenge(ada, bo)


def test_challenges_to_many_are_limited_too(service, monkeypatch, ada, bo, cy):
    service.app.limits.enabled = True
    monkeypatch.setattr(challenging, "CHALLENGES", challenging.CHALLENGES._replace(most=1))
    challenge(ada, bo)
    assert problem(ada.post("/matches", plan(cy))) == (429, "rate_limited")


def test_deleting_ones_data_ends_the_challenges_to_and_from_one(service, ada, bo, cy, api):
    di = api.player()
    to_bo, from_bo = challenge(ada, bo), challenge(bo, cy, di)
    ok(post(di, from_bo, "join"))
    assert bo.request("DELETE", "/me").status_code == 204
    assert (ada.view(to_bo)["status"], awaiting(cy)) == ("abandoned", [])
    assert states(di.view(from_bo)) == [None, "withdrawn", None]
    verify_log(service.app.log.read(from_bo["id"]))


def test_records_hold_no_id_and_import(service, ada, bo, cy):
    declined = challenge(ada, bo)
    played = challenge(ada, bo, cy, position=one_move_from_winning(3))
    for match in (declined, played):
        ok(post(bo, match, "decline"))
    ok(post(cy, played, "join"))
    ok(post(ada, played, "bots", {"seat": 1, "level": "easy"}))
    ada.act(played, END_TURN)
    service.work()
    for match in (declined, played):
        verify_log(service.app.log.read(match["id"]))
        record = ada.get(f"/matches/{match['id']}/export")
        assert not any(player.id in record.text for player in (ada, bo, cy))
        imported = ok(bo.post("/imports", ok(record)), 201)
        assert ok(bo.get(f"/matches/{imported['id']}/export"))["scores"] == ok(record)["scores"]
        assert not any(e["type"].startswith("seat_") for x in ada.log(match) for e in x["events"])


def test_a_rebuild_brings_back_a_challenge_and_its_lapse(service, ada, bo):
    match = challenge(ada, bo)
    marker = Marker(match["id"], "lapse")
    service.app.directory.drop()
    service.app.redis.delete(keys.outbox(marker.shard))
    assert rebuild(service.app) == []
    assert awaiting(bo) == [match["id"]]
    assert [lease.marker for lease in service.due(8 * DAY, "lapse")] == [marker]
