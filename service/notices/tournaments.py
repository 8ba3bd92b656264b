"""Notices of a tournament. Each is about the reader's latest match in it."""

from games.contract import Json, Seat
from games.match import FINISHED, Match
from service.store.potager import Potager
from service.store.subscriptions import TOURNAMENT_OVER, TOURNAMENT_PAUSED
from tournaments.standings import standings
from tournaments.tournament import PAUSED, Tournament


def is_true(app: Potager, match: Match, seat: Seat, kind: str) -> bool:
    tournament = _of(app, match)
    entrant = tournament.entrants[match.players[seat] or ""]
    if kind == TOURNAMENT_PAUSED:
        return entrant.state == PAUSED and not tournament.has_ended
    return kind == TOURNAMENT_OVER and tournament.status == FINISHED


def details(app: Potager, match: Match, player: str) -> Json | None:
    """For any notice about a tournament's match."""
    if not (match.origin and match.tournament):
        return None
    rows = standings(_of(app, match))
    return {
        "id": match.tournament,
        "name": app.tournaments.names([match.tournament])[0],
        "round": match.origin["round"],
        "place": next((row.place for row in rows if row.entrant == player), None),
        "entrants": len(rows),
    }


def _of(app: Potager, match: Match) -> Tournament:
    return app.tournaments.load(match.tournament or "").state
