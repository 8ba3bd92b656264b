"""Looking ahead: rounds that a seat might be in, for a bot to play on in its head.

They are made from a `Decision`, which holds no secret, so none of them can be the true deal but
by luck.
"""

from collections.abc import Iterator
from copy import copy
from random import Random

from bots.catalog import KITS
from bots.contract import Decision
from games.chance import Chance
from games.contract import Action, Json, Seat, Table


def sample_worlds(decision: Decision) -> Iterator["World"]:
    """An endless supply of worlds, each of which agrees with all that the seat has seen."""
    game = decision.match.game_id
    if not (imagine := KITS[game].imagine):
        raise ValueError(f"{game} offers no way to look ahead.")
    return (World(decision, table) for table in imagine(decision))


class World:
    """The round with every card known. What is left to chance comes from the decision's dice."""

    def __init__(self, decision: Decision, table: Table) -> None:
        self._match, self._table, self._own = decision.match.copy(), table, decision.seat
        self._chance = _Dice(decision.random)
        self._actions: list[Action] | None = None

    @property
    def over(self) -> bool:
        return self._table.over

    @property
    def seat(self) -> Seat | None:
        """The seat to act. Of several that are asked together, the bot's own goes first."""
        waiting = self._table.waiting_for()
        return self._own if self._own in waiting else next(iter(waiting), None)

    @property
    def table(self) -> Json:
        return self._table.shown()

    def actions(self) -> list[Action]:
        if self._actions is None:
            seat = self.seat
            self._actions = [] if seat is None else self._match.game.legal(self._table, seat)
        return list(self._actions)

    def step(self, action: Action) -> None:
        game, seat = self._match.game, self.seat
        if seat is None:
            raise ValueError("The round is over.")
        if action not in self.actions():
            raise ValueError(f"{action} is not one of the legal actions.")
        for event in game.decide(self._table, seat, action, self._chance):
            event.apply(self._table)
        self._actions = None

    def copy(self) -> "World":
        twin = copy(self)
        twin._table = self._table.copy()
        return twin

    def scores(self) -> list[int]:
        """The match's, with this round's points once it is over."""
        match = self._match
        if not self.over:
            return list(match.scores)
        return match.game.tally(self._table, match.scores, match.round, match.options).scores


class _Dice(Chance):
    def __init__(self, random: Random) -> None:
        self._random = random

    def below(self, bound: int) -> int:
        return self._random.randrange(bound)
