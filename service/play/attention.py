"""What a match wants of one player. It follows from nothing that their own view does not show."""

from collections.abc import Sequence
from typing import NamedTuple

from games.match import TIMED_OUT, Match
from projections import directory
from service.play import access
from service.store.potager import Potager

TURN, CHALLENGE, ENDED, STOOD_IN, WAITING = "turn", "challenge", "ended", "stood_in", "waiting"


class Call(NamedTuple):
    """Two are equal if a player who was told of one need not be told of the other."""

    type: str
    occasion: object = None


def call_on(match: Match, player: str) -> Call | None:
    """None if the player has no part in the match."""
    if (kept := match.kept_for(player)) is not None:
        return Call(CHALLENGE, match.kept[kept].seq)
    if not access.belongs(match, player):
        return None
    if match.ended:
        return Call(ENDED)
    seat = match.seat_of(player)
    if seat is not None and match.sitters[seat].stand_in == TIMED_OUT:
        return Call(STOOD_IN, match.round)
    if seat is not None and seat in match.questions and not match.played_by_bot(seat):
        # The time too, since after a failover another prompt can have the same seq.
        return Call(TURN, (match.questions[seat].seq, match.questions[seat].since))
    return Call(WAITING, (match.round, tuple(match.sitters), len(match.kept)))


def matches_of(app: Potager, players: Sequence[str]) -> list[list[str]]:
    """For each player, the matches that may want something of them, the longest idle first."""
    live = app.directory.ids_in_each([directory.of_player(each, ended=False) for each in players])
    offered = app.directory.ids_in_each([directory.challenged(each) for each in players])
    return [own + others for own, others in zip(live, offered, strict=True)]
