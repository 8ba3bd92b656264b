"""Who takes a place in the ratings. The matches are seeded, and easy bots make every move."""

from functools import partial

import pytest

from events.outbox import Marker
from games import commands
from games.commands import Plan
from projections.ratings import Result
from service.ops.rebuilding import rebuild
from tests.support.api import ok
from tests.support.records import begun, play, store


@pytest.fixture
def people(api, ada, bo):
    return [ada, bo, api.player("Cy")]


def table(people, game, **options):
    offline = begun(Plan(game, ["open"] * len(people), {"target_score": 1} | options))
    for seat, person in enumerate(people):
        offline.run(partial(commands.join, player=person.id, seat=seat))
    return offline


def resign(offline, seat):
    offline.run(partial(commands.resign, seat=seat))
    return offline


def finish(service, offline):
    match = store(service.app, play(offline))
    assert offline.match.status == "finished"
    service.run(Marker(match["id"], "rating"))
    return match


def rated(api, game):
    """Each name on the board, with its count of matches."""
    return {row["name"]: row["matches"] for row in ok(api.get(f"/leaderboards/{game}"))["players"]}


def test_a_person_who_resigns_without_a_move_raises_nobodys_rating(service, api, ada, bo):
    offline = resign(table([ada, bo], "artichokes"), 1)
    match = finish(service, offline)
    assert any(entry.seat == 1 for entry in offline.entries)
    assert (api.view(match)["places"], rated(api, "artichokes")) == ([1, 2], {})


def test_the_others_are_rated_without_a_person_who_never_moved(service, api, people):
    finish(service, resign(table(people, "artichokes", target_score=3), 2))
    assert rated(api, "artichokes") == {"Ada": 1, "Bo": 1}


@pytest.mark.parametrize(("by_bot", "names"), [(True, {"Ada", "Bo"}), (False, {"Ada", "Bo", "Cy"})])
def test_an_answer_is_a_move_unless_a_bot_gave_it(service, api, people, by_bot, names):
    offline = table(people, "herbalism", target_score=6)
    offline.run(partial(commands.set_answer_for_me, seat=2, on=by_bot))
    match = offline.match
    held = match.table.hands[2].shown()[0]
    actions = match.game.legal(match.table, 0)
    appeals = (each for each in actions if each["type"] == "appeal" and each["target"] == 2)
    offline.act(0, next(each for each in appeals if held in each["pair"]))
    offline.act(2, offline.match.game.legal(offline.match.table, 2)[0])
    finish(service, resign(offline, 2))
    assert set(rated(api, "herbalism")) == names


@pytest.mark.parametrize("packed", [False, True])
def test_one_move_in_an_earlier_round_is_enough(service, api, ada, bo, packed):
    offline = play(table([ada, bo], "artichokes", target_score=3), until=lambda match: match.moves)
    match = store(service.app, play(resign(offline, 0)))
    assert offline.match.round > 2
    if packed:
        service.run(Marker(match["id"], "pack"))
    service.run(Marker(match["id"], "rating"))
    assert list(rated(api, "artichokes")) == ["Bo", "Ada"]


def test_what_an_earlier_rule_counted_stays_counted_once_until_a_rebuild(service, api, people):
    offline = resign(table(people, "artichokes", target_score=3), 2)
    match = store(service.app, play(offline))
    everyone = tuple((person.id, place) for place, person in enumerate(people))
    service.app.ratings["artichokes"].count(Result(offline.match.at, match["id"], everyone))
    service.run(Marker(match["id"], "rating"))
    assert rated(api, "artichokes") == {"Ada": 1, "Bo": 1, "Cy": 1}
    rebuild(service.app)
    assert rated(api, "artichokes") == {"Ada": 1, "Bo": 1}
