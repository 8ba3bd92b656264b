"""Cancel an open table that nobody has come to for too long."""

from time import time

from events.outbox import Marker
from games import commands
from games.contract import Events
from games.match import Match
from service.play.due import expires_at
from service.store.potager import Potager


def run(app: Potager, marker: Marker) -> float | None:
    def expire(match: Match) -> Events:
        if (due := expires_at(match, app.settings)) and due <= time():
            yield from commands.cancel(match)

    history = app.matches.run(app.matches.load(marker.subject), expire)
    return expires_at(history.match, app.settings)
