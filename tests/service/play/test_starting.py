"""Who has the first turn, friendly tables, and who runs a table whose creator has gone."""

import pytest

from games.commands import Plan
from service.records.verifying import verify_log
from tests.support.api import ok, problem
from tests.support.given import Scene, seed
from tests.support.tables import one_move_from_winning, seated

GAMES = ["artichokes", "herbalism"]


def post(player, match, route, body=None):
    return player.post(f"/matches/{match['id']}/{route}", body)


def lots(entries):
    return [
        e["seat"]
        for entry in entries
        for e in entry.get("extra_events", ())
        if e["type"] == "lot_drawn"
    ]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("asked", "first"), [({}, 0), ({"starter": 2}, 2)])
def test_the_seat_asked_for_starts(service, ada, game, asked, first):
    match = ada.create(game, ["me", "bot:easy", "bot:easy"], **asked)
    assert (match["waiting_for"], match["starter"]) == ([first], first)
    verify_log(service.app.log.read(match["id"]))


@pytest.mark.parametrize("game", GAMES)
def test_the_lot_favours_no_seat_and_changes_no_card(game):
    firsts = []
    for number in range(300):
        scene = Scene(Plan(game, ["bot:easy"] * 3, starter="lot"), seed(number))
        assert scene.view()["waiting_for"] == lots(scene.log())
        assert scene.table()["hands"] == Scene.of(game, 3, chance=number).table()["hands"]
        firsts += lots(scene.log())
    assert all(75 <= firsts.count(seat) <= 125 for seat in range(3))


def test_the_lot_is_drawn_only_once_every_seat_is_taken(service, api, ada, bo):
    match = ada.create("artichokes", ["me", "open"], starter=" ＬＯＴ ")
    assert (match["starter"], lots(ada.log(match))) == ("lot", [])
    assert bo.join(match)["waiting_for"] == lots(api.log(match))
    verify_log(service.app.log.read(match["id"]))


@pytest.mark.parametrize(
    "more",
    [{"starter": each} for each in (2, -1, True, 1.0, "first", None, [0])]
    + [{"starter": each, "position": one_move_from_winning()} for each in (0, "lot")],
)
def test_a_starter_that_cannot_be_is_refused_by_name(ada, more):
    response = ada.post("/matches", {"game": "artichokes", "seats": ["me", "open"]} | more)
    assert (*problem(response), response.json()["field"]) == (422, "invalid_request", "starter")


@pytest.mark.parametrize("starter", [0, 2, "lot"])
def test_a_rematch_passes_the_first_turn_on_and_stays_friendly(api, ada, bo, starter):
    people = [ada, bo, api.player("Cy")]
    match, firsts = seated(people, starter=starter, rated=False), []
    for _ in range(3):
        view = ada.view(match)
        assert not view["rated"]
        firsts += [place for place, person in enumerate(people) if person.view(match)["prompt"]]
        for person, route in zip(people, ("resign", "resign", "claim"), strict=True):
            ok(post(person, match, route))
        match = {"id": [ok(post(person, match, "rematch")) for person in people][-1]["match"]}
    assert firsts == [(firsts[0] + later) % 3 for later in range(3)]


@pytest.fixture
def orphaned(api, ada, bo):
    cy = api.player("Cy")
    match = ada.create("artichokes", ["me", "open", "open", "open"])
    for player in (bo, cy):
        player.join(match)
    assert problem(post(bo, match, "cancel")) == (403, "not_creator")
    assert ada.request("DELETE", "/me").status_code == 204
    return match, cy


def test_the_first_seated_runs_a_table_whose_creator_is_deleted(bo, orphaned):
    match, cy = orphaned
    hosts = [ok(player.get(f"/matches/{match['id']}/invite"))["host"] for player in (bo, cy)]
    assert hosts == [True, False]
    assert problem(post(cy, match, "cancel")) == (403, "not_creator")
    views = [ok(post(bo, match, "bots", {"seat": seat, "level": "easy"})) for seat in (0, 3)]
    assert views[-1]["status"] == "playing"


def test_the_new_host_is_known_as_soon_as_the_creator_is_seen_to_leave(
    service, ada, bo, monkeypatch
):
    match = ada.create("artichokes", ["me", "open", "open"])
    bo.join(match)
    monkeypatch.setattr(service.app.players, "delete", lambda player: None)  # the last step
    ada.request("DELETE", "/me")
    assert not bo.view(match)["players"][0]["taken"]
    assert ok(bo.get(f"/matches/{match['id']}/invite"))["host"]


def test_the_last_to_leave_such_a_table_closes_it(service, api, bo, orphaned):
    match, cy = orphaned
    assert ok(post(bo, match, "leave"))["status"] == "open"
    assert ok(post(cy, match, "leave"))["status"] == "abandoned"
    verify_log(service.app.log.read(match["id"]))


def test_so_does_the_last_to_be_deleted(api, bo, orphaned):
    match, cy = orphaned
    for player in (bo, cy):
        assert player.request("DELETE", "/me").status_code == 204
    assert api.view(match)["status"] == "abandoned"
