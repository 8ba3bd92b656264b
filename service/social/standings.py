"""Leaderboards, the programs' ladders, and profiles."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial
from itertools import islice

from games.catalog import GAMES
from games.contract import Json
from projections import directory, ladder
from projections.directory import Page, Row
from projections.history import History, replay
from projections.programs import is_program
from projections.ratings import Rating, Ratings, Result, result_of
from service.play import lists
from service.store.potager import Potager
from service.validation.problems import Problem

BOARD = 100
PAST_MATCHES = 20


def leaderboard(app: Potager, game: str) -> Json:
    _check_game(game)
    return {"game": game, "players": _best(app, app.ratings[game])}


def program_ladder(app: Potager, game: str) -> Json:
    _check_game(game)
    board = app.ladders[game]
    marks = [
        {"level": bot.removeprefix(ladder.BOT)} | _skill(rating)
        for bot, rating in sorted(board.fixed.items(), key=lambda mark: -mark[1].mu)
    ]
    return {"game": game, "players": _best(app, board), "marks": marks}


def _check_game(game: str) -> None:
    if game not in GAMES:
        raise Problem(404, "not_found", "There is no such game.")


def _best(app: Potager, board: Ratings) -> list[Json]:
    best = list(islice(_best_first(app, board), BOARD))
    shown = [row["rating"] for row in best]
    return [{"rank": shown.index(row["rating"]) + 1} | row for row in best]  # equals share one


def _best_first(app: Potager, board: Ratings) -> Iterator[Json]:
    # A deleted or banned player stays in the fold, unlisted, so that nobody else's rating changes.
    for ratings in board.best_first():
        names = app.players.names(ratings.keys() - app.sanctions.banned(ratings))
        for player, rating in ratings.items():
            if player in names:
                named = {"id": player, "name": names[player], "program": is_program(player)}
                yield named | _figures(rating)


def ratings_of(boards: Mapping[str, Ratings], players: list[str]) -> dict[str, list[Json]]:
    """Each player's figures for each game in which they have any."""
    found: dict[str, list[Json]] = {player: [] for player in players}
    for game, board in boards.items():
        for player, rating in board.of(players).items():
            found[player].append({"game": game} | _figures(rating))
    return found


def _skill(rating: Rating) -> Json:
    return {"rating": round(1000 + 40 * rating.lower_bound), "mu": rating.mu, "sigma": rating.sigma}


def _figures(rating: Rating) -> Json:
    return _skill(rating) | {"matches": rating.matches, "wins": rating.wins}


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
        "ratings": ratings_of(app.ladders if is_program(player) else app.ratings, [player])[player],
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


def results_of(app: Potager, history: History | None) -> Iterator[tuple[Ratings, Result]]:
    """What a match adds to its game's two boards."""
    if history:
        people, programs = app.ratings[history.match.game_id], app.ladders[history.match.game_id]
        if result := result_of(app.log, history):
            yield people, result
        if result := ladder.result_of(app.log, history, programs.fixed):
            yield programs, result


def replace(app: Potager, results: Collection[tuple[str, Result]]) -> None:
    """Make every board afresh, even while serving, from all results, each with its board's name."""

    def is_true(board: Ratings, result: Result) -> bool:
        return (board, result) in results_of(app, replay(app.log, result.match))

    for board in (*app.ratings.values(), *app.ladders.values()):
        own = {result for name, result in results if name == board.name}
        board.replace(_unless_removed(app, own), partial(is_true, board))


def _unless_removed(app: Potager, results: set[Result]) -> set[Result]:
    """The host may have removed a match since its log was read."""
    removed = set(app.log.removed([result.match for result in results]))
    return {result for result in results if result.match not in removed}
