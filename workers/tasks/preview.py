"""Draw the picture of a match at one moment, for a request that is waiting."""

from events.outbox import Marker
from service.previews import drawing, pictures
from service.store.potager import Potager


def run(app: Potager, marker: Marker) -> None:
    if app.results.get(marker):
        return
    seq = int(marker.detail.partition(".")[0])
    shown = pictures.spectators_view(pictures.moment(app, marker.subject, seq))
    # A marker from before a restore may ask for a table that the log no longer holds.
    if pictures.marker_for(shown) == marker:
        app.results.put(marker, drawing.draw(shown), pictures.KEPT_SECONDS)
