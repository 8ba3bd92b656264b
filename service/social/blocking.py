"""Blocking a player, and undoing what stood between the two. `people/blocks.py` has the check."""

from functools import partial

from games import challenges, commands
from games.contract import Events, Json
from games.match import DECLINED, OPEN, WITHDRAWN, Match
from projections import directory
from service.people import rivals
from service.store.limits import Rate
from service.store.potager import Potager
from service.validation.problems import Problem

BLOCKING = Rate("blocks", 120, 3600)  # a player
MOST_BLOCKS = 1000


def blocked(app: Potager, player: str) -> list[Json]:
    people = rivals.named(app, app.blocks.of(player))
    return sorted(people, key=lambda each: (each["name"].casefold(), each["id"]))


def block(app: Potager, player: str, other: str) -> None:
    """Asking again finishes one that was cut short."""
    if other == player:
        raise Problem(409, "not_now", "You cannot block yourself.")
    if not (other.isalnum() and app.players.names([other])):
        raise Problem(404, "not_found", "There is no such player.")
    if len(app.blocks.of(player) - {other}) >= MOST_BLOCKS:
        raise Problem(
            409,
            "too_many_blocks",
            "You have blocked %(most)s players already. Unblock one first.",
            most=MOST_BLOCKS,
        )
    app.limits.spend(BLOCKING, player)
    app.blocks.add(player, other)
    for listed in (directory.challenged(player), directory.of_player(player, ended=False)):
        for row in app.directory.rows(listed):
            if row.summary["status"] == OPEN:
                history = app.matches.load(row.summary["id"])
                app.matches.run(history, partial(_part, player=player, other=other))


def unblock(app: Potager, player: str, other: str) -> None:
    if other.isalnum():
        app.blocks.remove(player, other)


def _part(match: Match, player: str, other: str) -> Events:
    """To the other it looks like any decline or withdrawal."""
    if (own := match.kept_for(player)) is not None and other in (match.creator, *match.players):
        yield from challenges.call_off(match, own, DECLINED)
    elif match.creator == player and match.status == OPEN:
        if (kept := match.kept_for(other)) is not None:
            yield from challenges.call_off(match, kept, WITHDRAWN)
        elif (taken := match.seat_of(other)) is not None:
            yield from commands.leave(match, taken)
