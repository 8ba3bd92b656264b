"""Free the seats of those who have left a challenge unanswered for too long."""

from time import time

from events.outbox import Marker
from games import challenges
from games.contract import Events
from games.match import Match
from service.play.due import lapses_at
from service.store.potager import Potager


def run(app: Potager, marker: Marker) -> float | None:
    def lapse(match: Match) -> Events:
        if (due := lapses_at(match)) and due <= time():
            yield from challenges.lapse(match)

    return lapses_at(app.matches.run(app.matches.load(marker.subject), lapse).match)
