"""Send one notice to one subscription, unless it has been sent or overtaken."""

from collections.abc import Callable
from time import time

from events.outbox import Marker
from games.contract import Json, Seat
from projections.history import History
from service.notices import (
    challenges,
    mail,
    push,
    retrying,
    schedule,
    subscribing,
    tournaments,
    webhook,
)
from service.notices.notice import Gone, Notice, Undelivered
from service.play import access, views
from service.store.clocks import not_too_soon
from service.store.deliveries import LOCK_SECONDS
from service.store.potager import Potager
from service.store.shares import Share
from service.store.subscriptions import (
    CHALLENGE_KINDS,
    EMAIL,
    PUSH,
    REMATCH_OFFERED,
    TOURNAMENT_KINDS,
    WEBHOOK,
    Subscription,
)

SENDING = Share("notices", 2, LOCK_SECONDS)  # so receivers that hang delay only their own player
# Each may return the seconds for which its receiver asks to be left alone.
CHANNELS: dict[str, Callable[[Potager, str, Subscription, Notice], float | None]] = {
    EMAIL: mail.deliver,
    PUSH: push.deliver,
    WEBHOOK: webhook.deliver,
}
# A notice may end up in a shared channel, so of the reader's view it takes only what all can see.
SHOWN = (
    "id",
    "game",
    "status",
    "seq",
    "round",
    "seat",
    "players",
    "scores",
    "winners",
    "places",
    "deadline",
)


def run(app: Potager, marker: Marker) -> float | None:
    number, subscription, kind, occasion = marker.detail.split(":")
    history, seat = app.matches.load(marker.subject), int(number)
    player, challenge = history.match.players[seat], None
    if kind in CHALLENGE_KINDS:
        then = app.matches.at(history.id, int(occasion)).match
        player, challenge = (
            challenges.readers(then, kind)[seat],
            challenges.details(app, then, kind),
        )
    to = app.subscriptions.get(player, subscription) if player else None
    if not (player and to) or app.deliveries.was_told(history.id, to.id, kind, occasion):
        return None

    due = schedule.send_at(app, history, seat, to, kind, occasion)
    address = to.url or app.addresses.of(player)
    if not (due and address) or app.sanctions.is_banned(player):
        return None
    if (due := max(due, app.deliveries.paused_until(address))) > time():
        return not_too_soon(due)

    with app.shares.take(SENDING, player) as later:
        if later:
            return later
        notice = _notice(app, history, seat, player, to, kind, occasion, challenge)
        again = retrying.attempt(app, marker, lambda _: _send(app, player, address, to, notice))
    if again is None:
        app.deliveries.set_told(history.id, to.id, kind, occasion)
    return again


def _send(app: Potager, player: str, address: str, to: Subscription, notice: Notice) -> None:
    try:
        if wait := CHANNELS[to.channel](app, address, to, notice):
            app.deliveries.pause(address, wait)
    except Gone:
        subscribing.end(app, player, to)
    except Undelivered as fault:
        if fault.wait:
            app.deliveries.pause(address, fault.wait)
        app.subscriptions.change(player, to.id, failing=True)
        raise
    else:
        if to.failing:
            app.subscriptions.change(player, to.id, failing=False)


def _notice(
    app: Potager,
    history: History,
    seat: Seat,
    player: str,
    to: Subscription,
    kind: str,
    occasion: str,
    challenge: Json | None,
) -> Notice:
    view, site = views.view(app, history, access.own_eyes(history.match, player)), app.settings.site
    secret = subscribing.unsubscribe_secret(app, player, to.id)
    page = f"t/{history.match.tournament}" if kind in TOURNAMENT_KINDS else f"m/{history.id}"
    return Notice(
        id=f"{history.id}-{to.id}-{kind}-{occasion}",
        kind=kind,
        view={key: view[key] for key in SHOWN},
        url=f"{site}/{page}",
        unsubscribe_page=f"{site}/unsubscribe#{secret}",
        unsubscribe_url=f"{site}/api/v1/unsubscribe/{secret}",
        move_by=None if challenge else schedule.move_by(app, history.match, seat),
        offered_by=schedule.offered_by(app, history, seat) if kind == REMATCH_OFFERED else [],
        challenge=challenge,
        tournament=tournaments.details(app, history.match, player),
    )
