"""Draw the picture of a day's puzzle, for a request that is waiting."""

from datetime import date

from events.outbox import Marker
from projections.scripting import rehearse
from service.learning import calendar
from service.previews import drawing, pictures
from service.store.potager import Potager


def run(app: Potager, marker: Marker) -> None:
    if not app.results.get(marker):
        puzzle = calendar.find_puzzle(app, marker.subject, date.fromisoformat(marker.detail))
        shown = pictures.spectators_view(rehearse(puzzle.plan))
        app.results.put(marker, drawing.draw(shown), pictures.KEPT_SECONDS)
