"""Mail an address a link to sign in with, for each player who has confirmed it."""

from collections.abc import Callable
from email.message import EmailMessage

from events.outbox import Marker
from service.notices import link_mail, mail
from service.notices.smtp import Unreachable
from service.people.emails import RECOVERIES_TO
from service.store.links import RECOVERY
from service.store.players import digest
from service.store.potager import Potager

MOST_PLAYERS = 10  # that one mail lists


def run(app: Potager, marker: Marker) -> float | None:
    asked_for, (language, mailbox, _) = marker.subject, marker.detail.split(":")

    def write(send: Callable[[EmailMessage], None], is_retry: bool) -> None:
        known = app.addresses.owners(asked_for, MOST_PLAYERS)
        names = app.players.names(each for each in known if not app.sanctions.is_banned(each))
        # The marker has only the address's digest. Someone who has just changed theirs is left out.
        confirmed = {player: app.addresses.of(player) or "" for player in names}
        if owners := [player for player in names if digest(confirmed[player]) == asked_for]:
            address = confirmed[owners[0]]
            links = [(names[player], _link(app, player, address, is_retry)) for player in owners]
            send(mail.recovery(app.settings, address, links, language))

    # The server is called for an unknown address too, and only a fault that both kinds can meet is
    # forgiven. Otherwise the limit would tell which addresses are known.
    return link_mail.attempt(app, marker, [(RECOVERIES_TO, mailbox)], Unreachable, write)


def _link(app: Potager, player: str, address: str, keep: bool) -> str:
    reissued = app.links.reissue(RECOVERY, player, address, keep)
    return reissued or app.links.issue(RECOVERY, player, address)
