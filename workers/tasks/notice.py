"""Work out who is owed a notice.

Each notice to each subscription gets a marker of its own, so it fails and is tried again alone.
"""

from time import time

from events.outbox import Marker
from games.contract import Seat
from projections.history import History
from service.notices import challenges, schedule
from service.store.clocks import not_too_soon
from service.store.potager import Potager
from service.store.subscriptions import CHALLENGE_KINDS, REMATCH_OFFERED, STOOD_IN, Subscription


def run(app: Potager, marker: Marker) -> float | None:
    history = app.matches.load(marker.subject)
    kind, *about = marker.detail.split(":")
    if kind == STOOD_IN:
        seat, seq = about
        _announce(app, history, int(seat), history.match.players[int(seat)], kind, seq)
    elif kind == REMATCH_OFFERED:
        for each, player in enumerate(history.match.players):
            _announce(app, history, each, player, kind, "first")  # asking again pesters nobody
    elif kind in CHALLENGE_KINDS:
        (seq,) = about
        then = app.matches.at(history.id, int(seq)).match
        for each, player in challenges.readers(then, kind).items():
            _announce(app, history, each, player, kind, seq)
    else:
        later = _send_owed(app, history)
        # A marker with a detail is one extra look. Later notices are left to the match's own.
        return not_too_soon(min(later)) if later and not marker.detail else None
    return None


def _announce(
    app: Potager, history: History, seat: Seat, player: str | None, kind: str, occasion: str
) -> None:
    for to in app.subscriptions.of(player) if player else ():
        if kind in to.kinds:
            _deliver(app, history, seat, to, kind, occasion)


def _send_owed(app: Potager, history: History) -> list[float]:
    """Returns the times at which more will be owed."""
    now, later = time(), list[float]()
    for seat, player in enumerate(history.match.players):
        owed = list(schedule.owed(app, history, seat)) if player else []
        if not (player and owed):
            continue
        later += [notice.due for notice in owed if notice.due > now]
        for to in app.subscriptions.of(player):
            if due := schedule.current(owed, to.kinds, now):
                _deliver(app, history, seat, to, due.kind, due.occasion)
    return later


def _deliver(
    app: Potager, history: History, seat: Seat, to: Subscription, kind: str, occasion: str
) -> None:
    if not app.deliveries.was_told(history.id, to.id, kind, occasion):
        detail = f"{seat}:{to.id}:{kind}:{occasion}"
        app.outbox.add(Marker(history.id, "notice_delivery", detail), time())
