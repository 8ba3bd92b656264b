from random import Random

import pytest

from bots.catalog import KITS
from events.outbox import Marker
from games.commands import time_out
from projections.ladder import fixed_ratings
from projections.ratings import Result, fold
from service.api.routes.standings import Ladder
from service.ops.rebuilding import rebuild
from tests.support.api import ok, problem
from tests.support.endings import resigned, seat, won


@pytest.fixture
def programs(api):
    return [api.player(name, program=True) for name in ("Hal", "Kit")]


def ladder(api, game="herbalism"):
    shown = ok(api.get(f"/leaderboards/{game}/programs"))
    assert not Ladder().validate(shown)
    return shown


def people(api):
    return ok(api.get("/leaderboards/herbalism"))["players"]


def figures(rows):
    return [(row["name"], row["matches"], row["wins"]) for row in rows]


def test_people_and_programs_at_one_table_are_each_rated_among_their_own(
    service, api, ada, bo, programs
):
    hal, kit = programs
    won(service, [ada, bo, hal, kit], kit)
    assert (people(api), figures(ladder(api)["players"])) == ([], [("Kit", 1, 1), ("Hal", 1, 0)])
    before = ladder(api)
    won(service, [hal, kit, ada, bo], bo)
    assert (figures(people(api)), ladder(api)) == ([("Bo", 1, 1), ("Ada", 1, 0)], before)
    assert ok(api.get(f"/players/{kit.id}"))["ratings"][0]["rating"] > 1000


def test_beating_programs_moves_no_rating(service, api, ada, programs):
    won(service, [*programs, ada], ada)
    assert people(api) == ladder(api)["players"] == []


def test_a_friendly_match_is_not_on_the_ladder(service, api, ada, programs):
    won(service, [ada, *programs], programs[1], rated=False)
    assert ladder(api)["players"] == []


def gives_up_against(service, program, level, how):
    match = seat([program], "artichokes", [f"bot:{level}"], turn_seconds=60, options={})
    program.act(match)
    if how == "resigning":
        return resigned(service, match, [program])
    service.app.matches.run(service.app.matches.load(match["id"]), lambda m: time_out(m, 0))
    service.work()
    return match


@pytest.mark.parametrize("how", ["resigning", "vanishing"])
def test_a_program_that_gives_up_loses_to_our_bot_whose_mark_stays(service, api, programs, how):
    marks = ladder(api, "artichokes")["marks"]
    assert [mark["level"] for mark in marks] == ["hard", "normal", "easy"]
    gives_up_against(service, programs[0], "easy", how)
    after = ladder(api, "artichokes")
    assert (figures(after["players"]), after["marks"]) == ([("Hal", 1, 0)], marks)
    assert after["players"][0]["mu"] < 25


def test_a_rebuild_gives_the_same_boards_after_a_program_is_deleted(
    service, api, ada, bo, programs
):
    hal, kit = programs
    first = won(service, [ada, hal, kit], kit)
    won(service, [hal, ada, bo], bo)
    won(service, [ada, kit, hal], hal)
    gives_up_against(service, kit, "easy", "resigning")
    service.run(Marker(first["id"], "rating"))
    kits = next(row for row in ladder(api)["players"] if row["id"] == kit.id)
    assert hal.request("DELETE", "/me").is_success
    before = people(api), ladder(api), ladder(api, "artichokes")
    assert before[1]["players"] == [kits | {"rank": 1}]
    service.app.redis.delete(*service.app.redis.keys("*:ratings:*"))
    rebuild(service.app)
    assert (people(api), ladder(api), ladder(api, "artichokes")) == before


def test_a_program_that_plays_as_well_as_a_level_comes_to_its_mark():
    """`hard` wins 61.3% of its matches of Artichokes against `normal`."""
    fixed, random = fixed_ratings(KITS["artichokes"].marks), Random(1)
    lost = [int(random.random() > 0.613) for _ in range(1000)]
    results = [
        Result(f"{n:04}", "m", (("p", place), ("bot:normal", 1 - place)))
        for n, place in enumerate(lost)
    ]
    (rating,) = fold(results, {}, fixed).values()
    assert rating.lower_bound == pytest.approx(fixed["bot:hard"].lower_bound, abs=1)


def test_an_unknown_game_has_no_ladder(api):
    assert problem(api.get("/leaderboards/chess/programs")) == (404, "not_found")
