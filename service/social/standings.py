"""Leaderboards and profiles."""

from collections.abc import Iterator
from itertools import islice

from games.catalog import GAMES
from games.contract import Json
from projections import directory
from projections.directory import Page, Row
from projections.history import replay
from projections.programs import is_program
from projections.ratings import Rating, Result, result_of
from service.play import lists
from service.store.potager import Potager
from service.validation.problems import Problem

BOARD = 100
PAST_MATCHES = 20


def leaderboard(app: Potager, game: str) -> Json:
    if game not in GAMES:
        raise Problem(404, "not_found", "There is no such game.")
    best = list(islice(_best_first(app, game), BOARD))
    shown = [row["rating"] for row in best]
    ranked = [{"rank": shown.index(row["rating"]) + 1} | row for row in best]  # equals share one
    return {"game": game, "players": ranked}


def _best_first(app: Potager, game: str) -> Iterator[Json]:
    # A deleted player stays in the fold, nameless, so that nobody else's rating changes.
    for ratings in app.ratings[game].best_first():
        names = app.players.names(ratings)
        for player, rating in ratings.items():
            if player in names:
                named = {"id": player, "name": names[player], "program": is_program(player)}
                yield named | _figures(rating)


def _figures(rating: Rating) -> Json:
    return {
        "rating": round(1000 + 40 * rating.lower_bound),
        "mu": rating.mu,
        "sigma": rating.sigma,
        "matches": rating.matches,
        "wins": rating.wins,
    }


def profile(app: Potager, player: str, reader: str | None, cursor: str | None) -> Json:
    name = app.players.names([player]).get(player) if player.isalnum() else None
    if name is None:
        raise Problem(404, "not_found", "There is no such player.")
    rows, next = _past(app, player, reader, cursor)
    for row in rows:
        row.summary["seat"] = row.seat_of(player)
    return {
        "id": player,
        "name": name,
        "program": is_program(player),
        "ratings": [
            {"game": game} | _figures(rating)
            for game in GAMES
            for rating in app.ratings[game].of([player]).values()
        ],
        "matches": lists.listed(app, rows),
        "next": next,
    }


def _past(app: Potager, player: str, reader: str | None, cursor: str | None) -> Page:
    """All of one's own. Of another's, the public ones and those in which both had a seat."""
    public = directory.public_past(player)
    if reader is None:
        return app.directory.page(public, cursor, PAST_MATCHES)
    own = directory.of_player(reader, ended=True)
    if reader == player:
        return app.directory.page(own, cursor, PAST_MATCHES)

    def is_shown(row: Row) -> bool:
        is_public = row.summary["visibility"] == "public"
        return player in row.players and (is_public or reader in row.players)

    # The reader's list is searched, not the player's, so the time taken tells nothing of the rest.
    return app.directory.search([public, own], is_shown, cursor, PAST_MATCHES)


def rebuild(app: Potager) -> int:
    """Make every leaderboard afresh from the logs, even while serving. Returns matches counted."""
    results: dict[str, set[Result]] = {game: set() for game in GAMES}
    for id in app.log.matches():
        history = replay(app.log, id)
        if history and (result := result_of(app.log, history)):
            results[history.match.game_id].add(result)

    def is_true(result: Result) -> bool:
        history = replay(app.log, result.match)
        return history is not None and result == result_of(app.log, history)

    for game, found in results.items():
        app.ratings[game].replace(found, is_true)
    return sum(map(len, results.values()))
