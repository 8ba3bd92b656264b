"""Seats that are kept for players who have been challenged, and how such a seat is given up."""

from games import commands
from games.contract import Events, Seat, require
from games.match import LAPSED, Match, SeatFreed

SHORTEST_WAIT, LONGEST_WAIT = 600, 7 * 86400


def wait_seconds(match: Match) -> int:
    """As long as a move may take, so that a late yes starts no short clock on someone who left."""
    return min(max(match.turn_seconds or LONGEST_WAIT, SHORTEST_WAIT), LONGEST_WAIT)


def free(match: Match, seat: Seat, reason: str) -> Events:
    require(seat in match.kept, "That seat is not kept for anyone.")
    yield SeatFreed(seat, reason)


def call_off(match: Match, seat: Seat, reason: str) -> Events:
    """The seat opens. The table closes too if that leaves nobody to play with or to wait for."""
    yield from free(match, seat, reason)
    all_freed = all(each in match.challenges for each in commands.vacant_seats(match))
    if all_freed and not match.kept and len(match.people) <= 1:
        yield from commands.cancel(match)


def lapse(match: Match) -> Events:
    for seat in match.kept:
        yield from call_off(match, seat, LAPSED)
