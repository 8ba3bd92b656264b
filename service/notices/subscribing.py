"""Opting in and out."""

import hmac
import secrets
from dataclasses import replace
from time import time

from events.outbox import Marker
from service.notices import outbound, webhook
from service.notices.notice import Refused, Undelivered
from service.people import accounts, emails
from service.store.limits import Rate
from service.store.matches import now
from service.store.players import Caller
from service.store.potager import Potager
from service.store.subscriptions import EMAIL, KINDS, OLDER_KINDS, PUSH, WEBHOOK, Subscription
from service.validation.problems import Problem, invalid

SUBSCRIBING = Rate("subscriptions", 30, 3600)  # a player
MOST_SUBSCRIPTIONS = 10


def subscribe(
    app: Potager,
    caller: Caller,
    channel: str,
    language: str,
    kinds: list[str] | None = None,
    url: str | None = None,
    keys: dict[str, str] | None = None,
) -> Subscription:
    """Subscribing the same receiver again changes its subscription, and adds none."""
    app.limits.spend(SUBSCRIBING, caller.player)
    if channel == EMAIL:
        emails.require_mail(app)
    if url:
        _check(app, url)
    held = app.subscriptions.of(caller.player)
    same = next((each for each in held if (each.channel, each.url) == (channel, url)), None)
    if not same and len(held) >= MOST_SUBSCRIPTIONS:
        raise Problem(
            409,
            "too_many_subscriptions",
            "Notices can go to %(most)s places at most. Remove one first.",
            most=MOST_SUBSCRIPTIONS,
        )
    secret = same.secret if same else webhook.new_secret() if channel == WEBHOOK else None
    subscription = Subscription(
        id=same.id if same else _new_id(),
        channel=channel,
        kinds=kinds or _default_kinds(same),
        language=language,
        added_at=now(),
        url=url,
        secret=secret,
        keys=keys,
        device=caller.device if channel == PUSH else None,
    )
    app.subscriptions.put(caller.player, subscription)
    look_again(app, caller.player)
    return subscription


def _default_kinds(same: Subscription | None) -> list[str]:
    """A program that knows only older kinds may subscribe again each time that it starts."""
    if same and same.channel == WEBHOOK and tuple(same.kinds) in OLDER_KINDS.values():
        return same.kinds
    return list(KINDS)


def renew_push(app: Potager, caller: Caller, url: str, keys: dict[str, str]) -> None:
    """Follow a browser to its new endpoint. This never turns on what the player turned off."""
    held = app.subscriptions.of(caller.player)
    own = [each for each in held if each.device == caller.device]
    lapsed = app.subscriptions.lapsed(caller.player, caller.device)
    if not (own or lapsed) or any((each.url, each.keys) == (url, keys) for each in own):
        return
    app.limits.spend(SUBSCRIBING, caller.player)
    _check(app, url)
    if own:
        app.subscriptions.change(caller.player, own[-1].id, url=url, keys=keys, failing=False)
    elif lapsed and lapsed.url != url and len(held) < MOST_SUBSCRIPTIONS:
        # Under a new id, so that the notice that met the dead endpoint is sent afresh.
        renewed = replace(lapsed, id=_new_id(), url=url, keys=keys, failing=False)
        app.subscriptions.put(caller.player, renewed)
    look_again(app, caller.player)


def _new_id() -> str:
    return secrets.token_hex(6)


def _check(app: Potager, url: str) -> None:
    """Only for a clear message now. The check that counts is made at every delivery."""
    try:
        outbound.locate(url, app.settings.allow_private_addresses)
    except Refused:
        raise invalid("url", "Use an https address on the public internet.") from None
    except Undelivered:
        raise invalid("url", "That host could not be found.") from None


def change(app: Potager, player: str, id: str, **changes: object) -> Subscription:
    if not (changed := app.subscriptions.change(player, id, **changes)):
        raise _no_such_subscription()
    look_again(app, player)
    return changed


def remove(app: Potager, player: str, id: str) -> None:
    if not app.subscriptions.remove(player, id):
        raise _no_such_subscription()


def end(app: Potager, player: str, gone: Subscription) -> None:
    """Its receiver has said that it is no more."""
    if gone.channel != PUSH:
        app.subscriptions.remove(player, gone.id)
    elif (held := app.subscriptions.get(player, gone.id)) and held.url == gone.url:
        app.subscriptions.lapse(player, held)  # unless it was renewed meanwhile


def choose_mail(app: Potager, player: str, wanted: bool, language: str) -> bool:
    """Turn notices by email on or off. Returns whether they are on."""
    held = app.subscriptions.of(player)
    if not wanted:
        _stop(app, player, EMAIL)
        return False
    if any(each.channel == EMAIL for each in held):
        return True
    if len(held) >= MOST_SUBSCRIPTIONS:
        return False
    app.subscriptions.put(player, Subscription(_new_id(), EMAIL, list(KINDS), language, now()))
    return True


def give_up_address(app: Potager, player: str) -> None:
    """One that was never confirmed may only be mistyped, so the wish for mail outlives it."""
    if app.addresses.of(player):
        _stop(app, player, EMAIL)
    emails.remove(app, player)


def _stop(app: Potager, player: str, receiver: str) -> None:
    app.subscriptions.drop_lapsed(player, receiver)
    for subscription in app.subscriptions.of(player):
        if subscription.receiver == receiver:
            app.subscriptions.remove(player, subscription.id)


def look_again(app: Potager, player: str) -> None:
    """So that a turn that is open already gets its notices too."""
    for match in accounts.live_matches(app, player):
        # Not the match's own marker, which may be waiting for a reminder days away.
        app.outbox.add(Marker(match, "notice", "again"), time())


def unsubscribe_secret(app: Potager, player: str, id: str) -> str:
    """It can do one thing only, so it is signed, not stored, and works for ever."""
    signed = f"unsubscribe {player} {id}".encode(errors="replace")
    key = app.signing_keys.get("secret-key", secrets.token_bytes)
    return f"{player}.{id}.{hmac.digest(key, signed, 'sha256').hex()[:32]}"


def unsubscribe(app: Potager, secret: str) -> None:
    """Stop the notices to wherever this secret went, even if they were turned off and on since."""
    player, _, id = secret.rpartition(".")[0].partition(".")
    if not (secret.isascii() and hmac.compare_digest(secret, unsubscribe_secret(app, player, id))):
        raise Problem(404, "not_found", "This link is not complete. Copy all of it and try again.")
    if not app.subscriptions.remove(player, id):
        # The first release kept nothing of what it removed. Only mail keeps a link so long.
        _stop(app, player, app.subscriptions.former_receiver(player, id) or EMAIL)


def _no_such_subscription() -> Problem:
    return Problem(404, "not_found", "You have no such subscription.")
