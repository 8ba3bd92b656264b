"""The people with whom a player has shared a match. Only they are told each other's ids."""

from collections.abc import Iterable

from games.contract import Json
from games.match import FINISHED, PLAYING
from projections import directory
from projections.directory import Row
from service.store.potager import Potager

RECENT = 20  # people
LOOKED_AT = 100  # matches in play, and as many past ones


def recent(app: Potager, player: str) -> list[Json]:
    """Latest first, without those whom the player has blocked."""
    rows = [row for name in _lists(player) for row in app.directory.page(name, size=LOOKED_AT).rows]
    left_out = {player, *app.blocks.of(player)}
    met = (
        other
        for row in rows
        if _played(row, player)
        for other in row.players
        if other not in left_out
    )
    return named(app, met)[:RECENT]


def have_met(app: Potager, player: str, other: str) -> bool:
    shared = app.directory.search(_lists(player), lambda row: _played(row, player, other), None, 1)
    return bool(shared.rows)


def named(app: Potager, players: Iterable[str | None]) -> list[Json]:
    """Each once and in order, without those who have deleted their data."""
    names = app.players.names(players)
    programs = app.players.programs(names)
    return [{"id": id, "name": name, "program": id in programs} for id, name in names.items()]


def _lists(player: str) -> list[str]:
    return [directory.of_player(player, ended=ended) for ended in (False, True)]


def _played(row: Row, *players: str) -> bool:
    return row.summary["status"] in (PLAYING, FINISHED) and set(players) <= set(row.players)
