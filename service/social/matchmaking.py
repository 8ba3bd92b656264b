"""For "Play a person": a seat at the fitting public table nearest in rating, or a new table."""

from statistics import fmean
from time import time

from events.entry import seconds
from games import commands
from games.catalog import GAMES
from games.commands import Plan
from games.contract import Events, Json
from games.match import KEPT, LOT, OPEN, PLAYING, Match
from projections import directory
from projections.directory import Row
from projections.history import History
from projections.ratings import Rating
from service.people import blocks
from service.play import seating
from service.store.limits import Rate
from service.store.potager import Potager
from service.validation.problems import NoSuchMatch, Problem

PRESSES = Rate("matchmaking", 20, 60)  # a player
TURN_SECONDS = 120  # strangers need a clock, since either may walk away
SHORTEST_TURN = 60
FRESH_SECONDS = 900  # whoever has waited longer than this has probably gone
REPEAT_SECONDS = 10  # a press this soon after the last is the same press
LOOKED_AT = 200  # open tables


def find_table(app: Potager, player: str, game: str) -> History:
    if game not in GAMES:
        raise Problem(404, "not_found", "There is no such game.")
    if app.players.programs([player]):
        raise Problem(403, "people_only", "This is only for people, not for programs.")
    app.limits.spend(PRESSES, player)
    with app.lobby.turn(game):
        history = _again(app, player, game) or _join(app, player, game) or _open(app, player, game)
        app.lobby.note(player, game, history.id)
    return history


def _again(app: Potager, player: str, game: str) -> History | None:
    """The table of the last press, if that was just now. One that has gone stale is given up."""

    def give_up(match: Match) -> Events:
        is_alone = match.creator == player and not any(set(match.players) - {player})
        if match.status == OPEN and is_alone:
            yield from commands.cancel(match)

    if not (latest := app.lobby.latest(player, game)):
        return None
    try:
        history = app.matches.load(latest.match)
    except NoSuchMatch:
        return None
    if not _is_fresh(history.match.at):
        history = app.matches.run(history, give_up)
    match = history.match
    is_theirs = match.status in (OPEN, PLAYING) and match.seat_of(player) is not None
    return history if is_theirs and time() - latest.at < REPEAT_SECONDS else None


def _join(app: Potager, player: str, game: str) -> History | None:
    rows = app.directory.page(directory.public(OPEN, game), size=LOOKED_AT).rows
    tables = [row for row in rows if _fits(row.summary) and _has_people_and_no_program(app, row)]
    seated = [each for row in tables for each in row.players if each]
    ratings = app.ratings[game].of([player, *seated])

    def rating(player: str) -> float:
        return ratings.get(player, Rating()).lower_bound

    def remoteness(row: Row) -> tuple[bool, float, str]:
        """A table at which the player waits already comes first. Of equals, the longest waiting."""
        gap = abs(rating(player) - fmean(rating(each) for each in row.players if each))
        return player not in row.players, gap, row.summary["updated_at"]

    for row in sorted(tables, key=remoteness):
        if not blocks.kept_apart(app, player, row.players):
            try:
                return seating.join(app, row.summary["id"], player, "")
            except Problem as refusal:
                if refusal.status == 429:  # any other refusal is of this table alone
                    raise
    return None


def _fits(table: Json) -> bool:
    """The usual game, with time to think, at a table that is not waiting for anyone by name."""
    usual = {name: option.default for name, option in GAMES[table["game"]].options.items()}
    return (
        usual | table["options"] == usual
        and not (table["from_position"] or table["origin"])
        and (table["turn_seconds"] or SHORTEST_TURN) >= SHORTEST_TURN
        and all(sitter.get("challenge") != KEPT for sitter in table["players"])
        and _is_fresh(table["updated_at"])
    )


def _has_people_and_no_program(app: Potager, row: Row) -> bool:
    return any(row.players) and not app.players.programs(row.players)


def _is_fresh(at: str) -> bool:
    return time() - seconds(at) < FRESH_SECONDS


def _open(app: Potager, player: str, game: str) -> History:
    seats = ["me"] + ["open"] * (max(GAMES[game].seats[0], 2) - 1)
    plan = Plan(game, seats, visibility="public", turn_seconds=TURN_SECONDS, starter=LOT)
    return seating.create(app, player, plan)
