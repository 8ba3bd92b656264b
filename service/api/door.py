"""Who may become a player on a server that is for friends only."""

import hmac
import re
import unicodedata
from contextlib import suppress
from hashlib import sha256
from ipaddress import IPv6Network

from games.commands import open_seats
from service.play import access
from service.store.limits import Rate
from service.store.potager import Potager
from service.tournaments import entering
from service.validation.problems import NoSuchMatch, NoSuchTournament, Problem

WRONG_GUESSES = Rate("wrong-passphrases", 20, 600)  # a network

_LINK = re.compile(r"/([mt])/([0-9a-z]{1,64})\b[^#]*#invite=([0-9a-z]+)")


def admit(app: Potager, passphrase: str | None, invite_link: str | None, source: str) -> None:
    if not app.settings.passphrase or _is_invited(app, _as_meant(invite_link or "")):
        return
    if not (guess := _as_meant(passphrase or "")):
        raise Problem(403, "passphrase_needed", "This site is for friends. It needs a passphrase.")
    if not hmac.compare_digest(_digest(guess), _digest(_as_meant(app.settings.passphrase))):
        app.limits.spend(WRONG_GUESSES, _network(source))
        raise Problem(403, "passphrase_needed", "That is not the passphrase.")
    # Past the limit the right one is refused too, or guessing could simply go on.
    app.limits.refuse_if_spent(WRONG_GUESSES, _network(source))


def _is_invited(app: Potager, link: str) -> bool:
    """An invite lets people in only for as long as it is of use."""
    if not (app.settings.invites_let_in and (found := _LINK.search(link))):
        return False
    page, id, given = found.groups()
    with suppress(NoSuchMatch, NoSuchTournament):
        if page == "m":
            match = app.matches.load(id).match
            return bool(open_seats(match)) and access.is_invite(match, given)
        tournament = app.tournaments.load(id).state
        return not tournament.has_ended and entering.is_invite(tournament, given)
    return False


def _as_meant(typed: str) -> str:
    """The same whatever a keyboard does to case, width and spaces."""
    text = unicodedata.normalize("NFKC", typed).casefold()
    return " ".join("".join(each for each in text if unicodedata.category(each) != "Cf").split())


def _digest(text: str) -> bytes:
    """So that comparing two does not tell their lengths."""
    return sha256(text.encode(errors="surrogatepass")).digest()


def _network(source: str) -> str:
    """One home has a whole /64 of IPv6 addresses to guess from."""
    with suppress(ValueError):
        if not source.startswith("::ffff:"):
            return str(IPv6Network((source, 64), strict=False))
    return source
