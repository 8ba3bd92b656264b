"""A player's devices, and deleting all that is kept about a player."""

from functools import partial

from projections.directory import challenged, of_player
from service.people import emails, hosts, recovery_codes, sanctions
from service.store import links
from service.store.limits import Rate
from service.store.players import Caller, token_of
from service.store.potager import Potager
from service.validation.problems import Problem, link_spent
from tournaments import commands as tournament_commands

DEVICE_LINKS = Rate("device-links", 20, 3600)  # a player
MOST_DEVICES = 20


def device_link(app: Potager, caller: Caller) -> str:
    if len(app.players.devices(caller.player)) >= MOST_DEVICES:
        raise Problem(
            409,
            "too_many_devices",
            "You have %(most)s devices already. Sign one out first.",
            most=MOST_DEVICES,
        )
    app.limits.spend(DEVICE_LINKS, caller.player)
    return app.links.issue(links.DEVICE, caller.player, caller.device)


def identify(app: Potager, secret: str, source: str, device_key: str = "") -> str:
    """The player behind a recovery code, or behind a device or recovery link, which is spent.

    A spent link still serves the `device_key` that it signed in, whose reply may have been lost.
    """
    if not links.is_link_secret(secret):
        player = recovery_codes.owner(app, secret, source)
        sanctions.refuse_banned(app, player)
        return player
    if repeat := app.players.authenticate(token_of(secret.partition(".")[0], device_key)):
        return repeat.player
    if link := app.links.redeem(links.DEVICE, secret):
        maker = Caller(link.player, link.about)
        still_valid = link.about == links.BY_HOST or app.players.is_signed_in(maker)
    elif link := app.links.redeem(links.RECOVERY, secret):
        still_valid = app.addresses.of(link.player) == link.about
    if link:
        sanctions.refuse_banned(app, link.player)
    if not link or not still_valid:
        raise link_spent()
    return link.player


def add_device(app: Potager, player: str, label: str, device_key: str = "") -> str:
    """Its token. The oldest makes room, since someone who has lost them all can sign none out."""
    if app.players.authenticate(earlier := token_of(player, device_key)):
        return earlier
    for oldest in app.players.devices(player)[: 1 - MOST_DEVICES]:
        _end_device(app, player, str(oldest["id"]))
    return app.players.add_device(player, label, device_key)


def revoke(app: Potager, player: str, device: str) -> None:
    if not _end_device(app, player, device):
        raise Problem(404, "not_found", "You have no such device.")


def _end_device(app: Potager, player: str, device: str) -> bool:
    for subscription in app.subscriptions.of(player):
        if subscription.device == device:
            app.subscriptions.remove(player, subscription.id)
    return app.players.revoke(player, device)


def has_matches(app: Potager, player: str) -> bool:
    """Whether they have anything to lose."""
    has_any = any(app.directory.count(of_player(player, ended=ended)) for ended in (False, True))
    return has_any or any(app.tournaments.listed(player, most=1))


def can_recover(app: Potager, player: str) -> bool:
    """Whether they could get back in with no device."""
    by_mail = app.settings.smtp_url and app.addresses.of(player)
    return bool(by_mail or app.recovery_codes.made_at(player))


def live_matches(app: Potager, player: str) -> list[str]:
    return app.directory.ids(of_player(player, ended=False))


def delete(app: Potager, player: str) -> None:
    """The devices go last, so that a deletion that was cut short can be asked for again."""
    # First, so that whoever hears them leave a table finds that it has a new host.
    app.players.begin_deleting(player)
    app.subscriptions.forget(player)
    for id in (*live_matches(app, player), *app.directory.ids(challenged(player))):
        app.matches.run(app.matches.load(id), partial(hosts.depart, app, player=player))
    for loaded in app.tournaments.listed(player):
        app.tournaments.run(loaded.id, partial(tournament_commands.depart, player=player))
    app.tournaments.forget(player)
    app.blocks.forget(player)
    app.chats.forget(player)
    app.reports.forget(player)
    app.marks.forget(player)
    app.replies.forget(player)
    emails.remove(app, player)
    app.links.remove(player, links.DEVICE)
    app.recovery_codes.forget(player)
    app.players.delete(player)
