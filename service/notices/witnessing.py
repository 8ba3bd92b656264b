"""Who has seen the end of a match, and so need not be told of it.

An open connection proves nothing, since it may be a forgotten tab. What counts is a person's own
act: a move, or a touch on a page that shows the end.
"""

from collections.abc import Iterator
from typing import NamedTuple

from events.entry import seconds
from events.redaction import SPECTATOR, redact
from games.contract import Seat
from games.match import Match
from projections.history import History, fold
from service.people import hosts
from service.play import access
from service.store.potager import Potager
from service.validation.problems import Problem


class Move(NamedTuple):
    seq: int
    at: float
    asked_by: int  # the entry
    asked_at: float


def note_seen(app: Potager, id: str, player: str) -> None:
    match = access.open_as_seated(app, id, player).match
    if not match.ended:
        raise Problem(409, "not_now", "This match is not over yet.")
    app.deliveries.set_seen(id, access.seat_in(match, player))


def has_seen_end(app: Potager, history: History, seat: Seat) -> bool:
    if app.deliveries.has_seen(history.id, seat):
        return True
    match, events = history.match, history.last.events
    if match.round == 0:  # it was cancelled
        return match.players[seat] == hosts.host(app, match)
    if any(event["type"] == "claimed" and event["seat"] == seat for event in events):
        return True
    return _was_playing(history, seat, app.settings.notice_delay)


def _was_playing(history: History, seat: Seat, delay: float) -> bool:
    """Whether they made the last move, or were answering as they were asked until just before it.

    Someone who plays by turn comes late and leaves at once, so a recent move is not enough.
    """
    moves = list(_own_moves(history, seat))
    if not moves or seconds(history.match.at) - moves[-1].at > delay:
        return False
    movers = {entry.seq: entry.seat for entry in history.entries if entry.seat is not None}
    if moves[-1].seq == max(movers):
        return True
    arrivals = [move for move in moves if movers.get(move.asked_by) != seat]
    return bool(arrivals) and arrivals[-1].at - arrivals[-1].asked_at <= delay


def _own_moves(history: History, seat: Seat) -> Iterator[Move]:
    """Those of the last round that no bot made for them."""
    match = Match()
    for entry in history.entries:
        if entry.seat == seat and not (match.played_by_bot(seat) or entry.is_recalled):
            question = match.questions[seat]
            yield Move(entry.seq, seconds(entry.at), question.seq, seconds(question.since))
        fold(match, redact(entry, SPECTATOR))
