"""Notices of a challenge. They are about a seat that nobody has, so their reader needs no seat."""

from games.contract import Json, Seat
from games.match import DECLINED, LAPSED, Match
from service.people import rivals
from service.play.due import lapses_at
from service.store.potager import Potager
from service.store.subscriptions import CHALLENGE_DECLINED, CHALLENGE_LAPSED, CHALLENGED

_STATES = {CHALLENGE_DECLINED: DECLINED, CHALLENGE_LAPSED: LAPSED}


def readers(then: Match, kind: str) -> dict[Seat, str | None]:
    """Who is told, by the seat concerned. `then` is the match just after the entry to tell of."""
    if kind == CHALLENGED:
        return {seat: challenge.player for seat, challenge in then.kept.items()}
    return dict.fromkeys(_freed(then, kind)[:1], then.creator)  # one notice names them all


def details(app: Potager, then: Match, kind: str) -> Json:
    """The challenger, or the players who did not accept."""
    if kind == CHALLENGED:
        players = [then.creator]
    else:
        players = [then.challenges[seat].player for seat in _freed(then, kind)]
    return {
        "players": rivals.named(app, players),
        "lapses_at": lapses_at(then) if kind == CHALLENGED else None,
    }


def _freed(then: Match, kind: str) -> list[Seat]:
    wanted = _STATES[kind], then.seq
    return [seat for seat, each in then.challenges.items() if (each.state, each.seq) == wanted]
