"""Who may open a match, whose eyes they may look through, and who may take a seat."""

import hmac
from typing import NamedTuple

from events.redaction import SPECTATOR, Viewer
from games.contract import Seat
from games.match import Match
from projections.history import History
from service.store.potager import Potager
from service.validation.problems import NoSuchMatch, Problem, invalid


def not_seated() -> Problem:
    return Problem(403, "not_seated", "You have no seat in this match.")


def round_in_play() -> Problem:
    return Problem(403, "round_in_play", "That can be shown only once the round has ended.")


def belongs(match: Match, player: str | None) -> bool:
    return player is not None and player in (match.creator, *match.players)


def is_awaited(match: Match, player: str | None) -> bool:
    return match.kept_for(player) is not None


def was_unseated(match: Match, player: str | None) -> bool:
    return player is not None and player in match.unseated


def unseated() -> Problem:
    return Problem(403, "seat_refused", "The table's host has freed your seat.")


def may_watch(match: Match, player: str | None) -> bool:
    return match.visibility != "private" or belongs(match, player) or is_awaited(match, player)


def open_match(app: Potager, id: str, player: str | None) -> History:
    history = app.matches.load(id)
    if not (may_watch(history.match, player) or shares_tournament(app, history.match, player)):
        raise NoSuchMatch()
    return history


def shares_tournament(app: Potager, match: Match, player: str | None) -> bool:
    """Those who are in a private tournament may watch all of its tables."""
    id = match.tournament if match.visibility == "private" and player else None
    return id is not None and app.tournaments.load(id).state.includes(player)


def own_eyes(match: Match, player: str | None) -> Viewer:
    seat = match.seat_of(player)
    return SPECTATOR if seat is None else seat


def seat_in(match: Match, player: str) -> Seat:
    seat = match.seat_of(player)
    if seat is None:
        raise not_seated()
    return seat


def open_as_seated(app: Potager, id: str, player: str) -> History:
    history = open_match(app, id, player)
    seat_in(history.match, player)
    return history


class Sight(NamedTuple):
    viewer: Viewer
    until: int  # the last entry that may be shown through these eyes


def sight(history: History, player: str | None, wanted: Viewer | None, at: int = 1) -> Sight:
    """Another's eyes, or all cards up, are only for rounds that have ended."""
    match = history.match
    own = own_eyes(match, player)
    if isinstance(wanted, int) and wanted >= len(match.sitters):
        raise invalid("as", "This match has no such seat.")
    if wanted is None or wanted in (own, SPECTATOR):
        return Sight(own if wanted is None else wanted, history.seq)
    if at > history.open_until:
        raise round_in_play()
    return Sight(wanted, history.open_until)


def moment(
    app: Potager, id: str, player: str | None, at: int | None, wanted: Viewer | None
) -> tuple[History, Viewer]:
    """A match at one entry, and the eyes through which this player may see it."""
    history = open_match(app, id, player)
    if at and at > history.seq:
        raise Problem(404, "no_such_entry", "The match has not reached that entry.")
    viewer = sight(history, player, wanted, at or history.seq).viewer
    return (history if at in (None, history.seq) else app.matches.at(id, at)), viewer


def invite(match: Match) -> str:
    """Derived from the seed, which it does not reveal, so that there is nothing to store."""
    assert match.seed
    return hmac.digest(bytes.fromhex(match.seed), b"invite", "sha256").hex()[:20]


def is_invite(match: Match, given: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), invite(match).encode())


def check_invite(match: Match, player: str | None, given: str) -> None:
    if was_unseated(match, player):
        raise unseated()
    if match.visibility == "public" or belongs(match, player) or is_awaited(match, player):
        return
    if not is_invite(match, given):
        if match.visibility == "private":
            raise NoSuchMatch()
        raise Problem(403, "invite_needed", "You need this table's invite to join it.")
