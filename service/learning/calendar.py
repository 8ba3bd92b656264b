"""Each day's puzzle. A worker finds a week's at once, and Monday gets the easiest."""

from dataclasses import asdict
from datetime import UTC, date, datetime, timedelta

import orjson

from bots.puzzles import A_WEEK, Puzzle, Puzzles
from events.outbox import Marker
from games.commands import Plan
from service.learning.kits import kit_of
from service.play import offloading
from service.store.potager import Potager
from service.validation.problems import invalid, not_offered

FIRST_DAY = date(2020, 1, 6)  # a Monday
KEPT_SECONDS = 14 * 86400  # after which the same search finds the same puzzles again


def today() -> date:
    return datetime.now(UTC).date()


def week_of(day: date) -> list[date]:
    return [day + timedelta(number - day.weekday()) for number in range(A_WEEK)]


def puzzles_of(game: str) -> Puzzles:
    if not (puzzles := kit_of(game).puzzles):
        raise not_offered("This game has no puzzles.")
    return puzzles


def check_day(day: date) -> None:
    if day > today():
        raise invalid("day", "That day has not come yet.")
    if day < FIRST_DAY:
        raise invalid("day", "There is no puzzle for so early a day.")


def puzzle_for(app: Potager, game: str, day: date) -> Puzzle:
    """Waits for a worker, unless the week has been found."""
    return _of_day(offloading.result_of(app, _marker(game, day)), day)


def find_puzzle(app: Potager, game: str, day: date) -> Puzzle:
    """For a worker: it searches, unless the week has been found."""
    marker = _marker(game, day)
    if (week := app.results.get(marker)) is None:
        found = puzzles_of(game).week(marker.detail)
        week = orjson.dumps([(asdict(each.plan), each.seat, each.difficulty) for each in found])
        app.results.put(marker, week, KEPT_SECONDS)
    return _of_day(week, day)


def _marker(game: str, day: date) -> Marker:
    return Marker(game, "puzzles", week_of(day)[0].isoformat())


def _of_day(week: bytes, day: date) -> Puzzle:
    plan, *rest = orjson.loads(week)[day.weekday()]
    return Puzzle(Plan(**plan), *rest)
