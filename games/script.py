"""A first round that is settled beforehand: its deal, its moves and what chance gave each.

A fork, a puzzle and a lesson are each a match with a script. The rules play it as they would any
round, so the log holds ordinary entries, and every seat has seen just what it would have seen.
"""

from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

from games.chance import Chance
from games.contract import UNDO, Action, Seat, require

MOST_MOVES = 1000  # a real round has up to about 200


class Step(TypedDict):
    seat: Seat
    action: Action
    draws: list[int]  # those of its `Chance`


class Script(TypedDict):
    scores: list[int]
    starter: Seat
    playoff: list[Seat]
    deal: list[int]  # the draws of the deal, unless the round starts from a position
    moves: list[Step]
    # So many of the moves are played along with the deal. Bots keep to the rest, and so does
    # chance, until somebody makes another move.
    past: int


def step(seat: Seat, action: Action, draws: Sequence[int] = ()) -> Step:
    # An undo names a seq, which is not the same in another log.
    kept = {"type": UNDO} if action["type"] == UNDO else action
    return Step(seat=seat, action=kept, draws=list(draws))


class Fixed(Chance):
    """Gives a script's draws."""

    def __init__(self, draws: Iterable[int]) -> None:
        self._left, self.draws = iter(draws), []

    def _draw(self, bound: int) -> int:
        draw = next(self._left, bound)
        require(draw < bound, "The script's draws do not fit the cards.")
        return draw


def draws_for(order: Sequence[Any]) -> list[int]:
    """The draws with which `Chance.shuffled` puts these cards, from sorted, into this order."""
    cards, draws = sorted(order), []
    for last in range(len(cards) - 1, 0, -1):
        draws.append(other := cards.index(order[last]))
        cards[last], cards[other] = cards[other], cards[last]
    return draws
