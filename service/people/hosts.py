"""Who runs a table, and what becomes of it when people go."""

from games import challenges, commands
from games.contract import Events, Seat
from games.match import DECLINED, OPEN, WITHDRAWN, Match
from service.store.potager import Potager


def host(app: Potager, match: Match) -> str | None:
    """Who may start or cancel the table: its creator or, if they are deleted, the first seated."""
    people = filter(None, [match.creator, *match.players])
    return next(filter(app.players.is_staying, people), None)


def leave(app: Potager, match: Match, seat: Seat) -> Events:
    """The last to leave a table whose creator is gone closes it."""
    yield from commands.leave(match, seat)
    if host(app, match) is None:
        yield from commands.cancel(match)


def depart(app: Potager, match: Match, player: str) -> Events:
    """For a player who deletes their data."""
    seat = match.seat_of(player)
    if (kept := match.kept_for(player)) is not None:
        yield from challenges.call_off(match, kept, DECLINED)
    elif match.status == OPEN:
        for kept in match.kept if match.creator == player else ():
            yield from challenges.free(match, kept, WITHDRAWN)
        if seat is not None:
            yield from commands.leave(match, seat)
        if host(app, match) in (player, None) and not any(match.players):
            yield from commands.cancel(match)
    elif seat is not None and not match.ended:
        # Resigning as well would let the others off their loss.
        command = commands.claim if seat == commands.claimant(match) else commands.resign
        yield from command(match, seat)
