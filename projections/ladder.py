"""The programs' ladder: who takes a place on it. Our own bots do, as marks that never move."""

from collections.abc import Container, Mapping

from events.log import Log
from games.contract import Seat
from games.match import FINISHED, Match
from games.places import places
from projections.history import History
from projections.programs import is_program
from projections.ratings import Ranking, Rating, Result, ranked
from projections.recap import idle_seats

BOT = "bot:"
# About what a program's own settles at, so one as strong as a level comes to show the same rating.
MARK_SIGMA = 1.5


def fixed_ratings(marks: Mapping[str, float]) -> dict[str, Rating]:
    return {BOT + level: Rating(mu, MARK_SIGMA) for level, mu in marks.items()}


def may_count(match: Match) -> bool:
    has_result = match.ended and match.round > 0 and not match.halted
    return has_result and match.rated and any(map(is_program, match.players))


def ranking(match: Match, marked: Container[str], left_out: Container[Seat] = ()) -> Ranking:
    """The places of the programs and the marked bots among themselves."""
    # An abandoned match counts too, or a program could walk away from each that it was losing.
    placed = places(FINISHED, match.sitters, match.scores, match.winners) or []
    programs = [
        (player, placed[seat])
        for seat, player in enumerate(match.players)
        if player and is_program(player) and seat not in left_out
    ]
    bots = [(f"{BOT}{sitter.bot}", placed[seat]) for seat, sitter in enumerate(match.sitters)]
    return ranked(programs + [each for each in bots if each[0] in marked]) if programs else ()


def result_of(log: Log, history: History, marked: Container[str]) -> Result | None:
    """What a match adds to the ladder. A program that never made a move takes no place."""
    match = history.match
    order = ranking(match, marked, idle_seats(log, history)) if may_count(match) else ()
    return Result(match.at, history.id, order) if order else None
