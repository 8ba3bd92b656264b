"""Mail a player the link that confirms their new address, unless they have changed their mind."""

from collections.abc import Callable
from email.message import EmailMessage

from events.outbox import Marker
from service.notices import link_mail, mail
from service.notices.notice import Refused, Undelivered
from service.people import emails
from service.store.links import CONFIRMATION
from service.store.players import digest
from service.store.potager import Potager


def run(app: Potager, marker: Marker) -> float | None:
    player, (language, asked_for, _) = marker.subject, marker.detail.split(":")
    address = app.links.about(CONFIRMATION, player)
    if not address or digest(address) != asked_for or app.sanctions.is_banned(player):
        return None

    def write(send: Callable[[EmailMessage], None], is_retry: bool) -> None:
        if path := app.links.reissue(CONFIRMATION, player, address, keep=is_retry):
            try:
                send(mail.confirmation(app.settings, address, path, language))
            except Refused:
                app.links.withdraw(CONFIRMATION, player, address)  # so it is no longer pending
                raise

    charges = emails.confirmation_charges(player, address)
    return link_mail.attempt(app, marker, charges, Undelivered, write)
