"""What the host can do to a player."""

from contextlib import suppress
from functools import partial

from games import commands
from games.contract import Events
from games.match import OPEN, RESIGNED, Match
from projections.directory import challenged
from service.notices import subscribing
from service.ops.admin.auditing import Actor, note
from service.people import accounts, hosts
from service.settings import CannotStart
from service.store import links
from service.store.players import BANNED
from service.store.potager import Potager
from service.store.sanctions import MUTED
from service.validation.problems import NoSuchMatch
from tournaments import commands as tournament_commands


def rename(app: Potager, actor: Actor, player: str, name: str) -> None:
    note(app, actor, "rename", player)
    app.players.rename(player, name)


def mute(app: Potager, actor: Actor, player: str) -> None:
    note(app, actor, "mute", player)
    app.sanctions.impose(player, MUTED)


def unmute(app: Potager, actor: Actor, player: str) -> None:
    note(app, actor, "unmute", player)
    app.sanctions.lift(player, MUTED)


def ban(app: Potager, actor: Actor, player: str, *, resign: bool) -> list[str]:
    """Shut them out, and take them from open tables and tournaments. Returns what is left waiting.

    No resignation can be taken back, so their seats in play are kept unless the host says so.
    """
    note(app, actor, "ban", player, "and resign" if resign else "")
    app.sanctions.impose(player, BANNED)
    app.players.close_feeds(app.players.devices(player))
    for loaded in app.tournaments.listed(player):
        app.tournaments.run(loaded.id, partial(tournament_commands.depart, player=player))

    def step_down(match: Match) -> Events:
        if match.status == OPEN and match.creator == player:
            yield from commands.cancel(match)
        elif match.status == OPEN or resign:
            yield from hosts.depart(app, match, player)

    waiting = []
    for id in (*accounts.live_matches(app, player), *app.directory.ids(challenged(player))):
        with suppress(NoSuchMatch):
            match = app.matches.run(app.matches.load(id), step_down).match
            if _keeps_others_waiting(match, player):
                waiting.append(id)
    return waiting


def _keeps_others_waiting(match: Match, player: str) -> bool:
    seat = match.seat_of(player)
    has_seat = seat is not None and match.sitters[seat].stand_in != RESIGNED
    return has_seat and not match.ended and len(match.people) > 1


def unban(app: Potager, actor: Actor, player: str) -> None:
    note(app, actor, "unban", player)
    app.sanctions.lift(player, BANNED)
    subscribing.look_again(app, player)


def sign_in_link(app: Potager, actor: Actor, player: str) -> str:
    if app.sanctions.is_banned(player):
        raise CannotStart("That player is banned. Unban them first.")
    note(app, actor, "sign-in-link", player)
    settings = app.settings
    site = settings.site if settings.public_url else app.served_at.get() or settings.site
    return site + app.links.issue(links.HOSTS_DEVICE, player, links.BY_HOST)


def delete(app: Potager, actor: Actor, player: str) -> None:
    """As the player could themselves, unless they are banned or have lost every way in."""
    note(app, actor, "delete-player", player)
    accounts.delete(app, player)
