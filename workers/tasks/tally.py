"""Score a round that has ended, and deal the next or finish the match."""

from events.outbox import Marker
from games import commands
from service.store.potager import Potager


def run(app: Potager, marker: Marker) -> None:
    app.matches.run(app.matches.load(marker.subject), commands.tally_if_due)
