"""Work on the review of a round, when somebody has asked for it."""

from time import time

from events.outbox import Marker
from service.records.review import progress
from service.store.potager import Potager
from service.store.shares import Share

PAUSE = 0.05
REVIEWING = Share("reviews", 1, 10)


def run(app: Potager, marker: Marker) -> float | None:
    round, _, asker = marker.detail.partition(":")
    with app.shares.take(REVIEWING, asker) as later:
        if later:
            return later
        more = progress.advance(app, app.matches.load(marker.subject), int(round))
    return time() + PAUSE if more else None
