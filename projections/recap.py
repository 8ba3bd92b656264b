"""The last move that a person made, after which their recap starts.

The ratings leave out a person who made none.
"""

from collections.abc import Iterator

from events.entry import Entry
from events.log import Log
from events.redaction import redact
from games.contract import SERVICE, Seat
from games.match import Match
from projections.history import History, fold, replay


def last_own_move(log: Log, history: History | None, seat: Seat, floor: int = 0) -> int:
    """The last move that no bot made for the seat, or 0. Rounds before `floor` are not read."""
    for moves in _rounds(log, history, floor):
        if own := [move.seq for move in moves if move.seat == seat]:
            return own[-1]
    return 0


def idle_seats(log: Log, history: History) -> list[Seat]:
    """Those whose players never made a move. It reads only until each has made one."""
    idle = [seat for seat, player in enumerate(history.match.players) if player]
    moves = (move for moves in _rounds(log, history, 0) for move in moves)
    while idle and (move := next(moves, None)):
        idle = [seat for seat in idle if seat != move.seat]
    return idle


def _rounds(log: Log, history: History | None, floor: int) -> Iterator[Iterator[Entry]]:
    """Each round's own moves, the latest round first. Read one through before taking the next."""
    while history and history.seq > floor:
        match = Match()
        yield _own_moves(match, history)
        if match.round <= 1:
            return
        history = replay(log, history.id, history.last.base - 1)


def _own_moves(match: Match, history: History) -> Iterator[Entry]:
    for entry in history.after(0):
        if entry.seat is not None and not (match.played_by_bot(entry.seat) or match.is_recalling):
            yield entry
        fold(match, redact(entry, SERVICE))
