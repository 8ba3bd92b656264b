"""Find a week's puzzles for one game, for a request that is waiting."""

from datetime import date

from events.outbox import Marker
from service.learning import calendar
from service.store.potager import Potager


def run(app: Potager, marker: Marker) -> None:
    calendar.find_puzzle(app, marker.subject, date.fromisoformat(marker.detail))
