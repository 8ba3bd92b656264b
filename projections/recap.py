"""The last move that a person made, after which their recap starts.

The ratings leave out a person who made none.
"""

from events.log import Log
from events.pausing import pausing
from games.contract import Seat
from games.match import Match
from projections.history import History, fold, replay


def last_own_move(log: Log, history: History | None, seat: Seat, floor: int = 0) -> int:
    """The last move that no bot made for the seat, or 0. Rounds before `floor` are not read."""
    while history and history.seq > floor:
        match, found, base = Match(), 0, history.last.base
        for seen in pausing(history.seen_by(seat)):
            if seen["seat"] == seat and not (match.played_by_bot(seat) or match.is_recalling):
                found = seen["seq"]
            fold(match, seen)
        if found or match.round <= 1:
            return found
        history = replay(log, history.id, base - 1)
    return 0
