"""Which move a seat may take back, and the entry that does so.

Nothing is deleted. An undo is one more entry, whose ordinary events put the cards back. Whether it
is offered is worked out from what the seat itself was told, so the offer tells it nothing new.
"""

from collections.abc import Iterable
from itertools import takewhile

from events import codec
from events.drafting import Draft, draft_for_seat
from events.entry import Entry
from events.redaction import is_public, redact
from games import commands
from games.contract import UNDO, Refusal, Reversible, Seat
from projections.history import History

MOST_A_TURN = 10
MOST_A_ROUND = 50  # for one seat


def standing(entries: Iterable[Entry]) -> list[Entry]:
    """The moves that have not been taken back, without the undos."""
    moves: list[Entry] = []
    for entry in entries:
        if entry.undoes:
            moves.pop()
        elif entry.seat is not None:
            moves.append(entry)
    return moves


def undoable(history: History, seat: Seat) -> Entry | None:
    """The seat's latest move, if it may be taken back now."""
    match = history.known_to(seat)
    if list(match.questions) != [seat] or (match.played_by_bot(seat) and not match.is_recalling):
        return None
    turn = list(takewhile(lambda entry: entry.seat in (seat, None), reversed(history.entries)))
    moves = standing(reversed(turn))
    if not moves or not _reversible_events(history, moves[-1], seat):
        return None
    if moves[-1].is_recalled and not match.is_recalling:
        return None
    if _undos(turn, seat) >= MOST_A_TURN or _undos(history.entries, seat) >= MOST_A_ROUND:
        return None
    return moves[-1]


def draft_undo(history: History, at: str, seat: Seat, seq: int) -> Draft:
    move = undoable(history, seat)
    if not move or move.seq != seq:
        raise Refusal("That move cannot be taken back now.")
    events, action = _reversible_events(history, move, seat), {"type": UNDO, "seq": move.seq}
    return draft_for_seat(
        history.match, history.last, at, seat, action, lambda match: commands.undo(match, events)
    )


def _reversible_events(history: History, move: Entry, seat: Seat) -> list[Reversible]:
    """All of the move's events, or none if it is final."""
    if not is_public(move):  # some seat was shown cards, and cannot forget them
        return []
    match, events = history.known_to(seat), []
    for told in redact(move, seat)["events"]:
        event = codec.load(match.game_id, told)
        if not isinstance(event, Reversible) or event.reveals(match.table):
            return []
        events.append(event)
    return events


def _undos(entries: Iterable[Entry], seat: Seat) -> int:
    return sum(
        1 for entry in entries if entry.seat == seat and entry.undoes and not entry.is_recalled
    )
