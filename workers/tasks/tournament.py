"""Start a tournament on time, pair its next round and make that round's matches."""

from events.outbox import Marker
from service.store.potager import Potager
from service.tournaments import running


def run(app: Potager, marker: Marker) -> float | None:
    return running.advance(app, marker.subject)
