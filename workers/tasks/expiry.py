"""Cancel an open table that nobody has come to for too long."""

from time import time

from events.drafting import Draft, draft
from events.outbox import Marker
from games import commands
from projections.history import History
from service.play.due import expires_at
from service.store.matches import now
from service.store.potager import Potager


def run(app: Potager, marker: Marker) -> float | None:
    # Not inside a command, whose match already has the time of the entry to come.
    def expire(history: History) -> Draft | None:
        due = expires_at(history.match, app.settings)
        is_due = due is not None and due <= time()
        return draft(history.match, history.last, now(), commands.cancel) if is_due else None

    history = app.matches.change(app.matches.load(marker.subject), expire)
    return expires_at(history.match, app.settings)
