"""Count a finished match towards its game's leaderboard, and its programs' ladder."""

from events.outbox import Marker
from service.social import standings
from service.store.potager import Potager


def run(app: Potager, marker: Marker) -> None:
    for board, result in standings.results_of(app, app.matches.load(marker.subject)):
        board.count(result)
