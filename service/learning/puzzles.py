"""A try at a puzzle: a match that starts at the puzzle, and ends as soon as it can be judged."""

from dataclasses import replace
from datetime import date

from bots.catalog import KITS
from bots.contract import decision_before
from games import commands
from games.contract import Events, Json
from games.match import PUZZLE, Match
from projections.history import History
from service.learning import calendar, progress
from service.play import access, seating
from service.store.limits import Rate
from service.store.potager import Potager
from service.validation.problems import Problem

PUZZLES = Rate("puzzles", 60, 3600)  # a player


def start(app: Potager, game: str, player: str, day: date | None) -> History:
    calendar.puzzles_of(game)
    calendar.check_day(day := day or calendar.today())
    app.limits.spend(PUZZLES, player)
    plan, solver, _ = calendar.puzzle_for(app, game, day)
    weakest = next(iter(KITS[game].levels))
    seats = ["me" if seat == solver else f"bot:{weakest}" for seat in range(len(plan.seats))]
    origin = {"kind": PUZZLE, "day": day.isoformat()}
    return seating.create(app, player, replace(plan, seats=seats, origin=origin))


def judge(app: Potager, history: History) -> History:
    """End the match if its try is over."""
    match = history.match
    if match.ended:
        return history
    ((seat, sitter),) = match.people.items()
    gave_up = sitter.stand_in is not None
    solved = False if gave_up else calendar.puzzles_of(match.game_id).verdict(history, seat)

    def command(match: Match) -> Events:
        if solved is not None and not match.ended:
            yield from commands.judge(match, seat, solved)

    return app.matches.run(history, command)


def show(app: Potager, id: str, player: str) -> Json:
    """For the solver. The solution is left out until the try has been judged."""
    history = access.open_as_seated(app, id, player)
    match, seat = history.match.copy(), access.seat_in(history.match, player)
    if not match.origin or match.origin_kind != PUZZLE:
        raise Problem(404, "not_found", "This match is not a puzzle.")
    puzzles, day = calendar.puzzles_of(match.game_id), date.fromisoformat(match.origin["day"])
    set_at = history.last.base + match.past
    start = decision_before(set_at + 1, seat, history.seen_by(seat))
    tries = progress.tries(app, player, match.game_id)
    return {
        "day": day.isoformat(),
        "level": day.isoweekday(),
        "seq": set_at,
        "clues": puzzles.clues(start),
        "solved": seat in match.winners if match.ended else None,
        "solution": puzzles.solution(start) if match.ended else None,
        "mistake": puzzles.first_mistake(history, seat) if match.ended else None,
        "counts": day not in tries.first or tries.first[day].match == id,
        "streak": tries.streak,
    }
