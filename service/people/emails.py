"""A player's email address: confirming it, and getting back in through it.

Requests only ask the outbox for a mail. Its task makes the link and sends it, so that a mail
server that is down delays the mail, and no link's secret is ever stored.
"""

import secrets
from time import time

from events.outbox import Marker
from service.people import sanctions
from service.store import links
from service.store.limits import Charge, Rate
from service.store.players import digest
from service.store.potager import Potager
from service.validation.problems import Problem, link_spent

CONFIRMATIONS_TO = Rate("confirmations-to", 3, 86400)  # a mailbox, whoever asks
CONFIRMATIONS_BY = Rate("confirmations-by", 5, 86400)  # a player
RECOVERIES_TO = Rate("recoveries-to", 3, links.RECOVERY.seconds)  # a mailbox, known or not
MAILS_FROM = Rate("mails-from", 60, 3600)  # requests from a network address, whatever comes of them


def require_mail(app: Potager) -> None:
    if not app.settings.smtp_url:
        raise Problem(409, "no_mail", "This server is not set up to send email.")


def ask_to_confirm(app: Potager, player: str, address: str, language: str, source: str) -> None:
    require_mail(app)
    if address == app.addresses.of(player):
        app.links.remove(player, links.CONFIRMATION)
        return
    app.limits.spend(MAILS_FROM, source)
    request = _admit(app, confirmation_charges(player, address))
    if app.links.about(links.CONFIRMATION, player) != address:
        # Nobody is given this link. It holds the pending address until the task reissues it.
        app.links.issue(links.CONFIRMATION, player, address)
    _ask_for_mail(app, player, "confirmation_mail", language, digest(address), request)


def confirmation_charges(player: str, address: str) -> list[Charge]:
    return [(CONFIRMATIONS_BY, player), (CONFIRMATIONS_TO, _mailbox(address))]


def confirm(app: Potager, secret: str) -> links.Redeemed:
    if not (link := app.links.redeem(links.CONFIRMATION, secret)):
        raise link_spent()
    sanctions.refuse_banned(app, link.player)
    remove(app, link.player)
    app.addresses.add(link.player, link.about)
    return link


def remove(app: Potager, player: str) -> None:
    app.addresses.remove(player)
    app.links.remove(player, links.CONFIRMATION, links.RECOVERY)


def ask_to_recover(app: Potager, address: str, language: str, source: str) -> None:
    """Only the task looks the address up, so neither the answer nor its time tells who is known."""
    require_mail(app)
    app.limits.spend(MAILS_FROM, source)
    request = _admit(app, [(RECOVERIES_TO, _mailbox(address))])
    _ask_for_mail(app, digest(address), "recovery_mail", language, _mailbox(address), request)


def _admit(app: Potager, charges: list[Charge]) -> str:
    """Count a request for a mail against its limits, and give it an id."""
    request = secrets.token_hex(4)
    app.limits.hold(request, charges)
    return request


def _ask_for_mail(app: Potager, subject: str, kind: str, *details: str) -> None:
    """The last detail is the request's id."""
    app.deliveries.set_latest(kind, subject, details[-1])
    app.outbox.add(Marker(subject, kind, ":".join(details)), time())


def _mailbox(address: str) -> str:
    """The same for spellings that many hosts deliver to one person."""
    local, _, domain = address.partition("@")
    return digest(f"{local.partition('+')[0].replace('.', '')}@{domain}")
