"""Score a match that has ended in its tournament."""

from events.outbox import Marker
from service.store.potager import Potager
from service.tournaments import running


def run(app: Potager, marker: Marker) -> None:
    running.report(app, app.matches.load(marker.subject))
