"""Dealing again all that one seat could not know, and nothing that it did."""

from copy import deepcopy
from random import Random

import numpy as np

from bots.herbalism.deals import Deals, Exchange, branches
from bots.herbalism.hands import Floats, Ints, cards_of
from games.commands import Plan
from games.contract import Seat
from games.herbalism.setup import stacked
from games.herbalism.table import TESTS
from games.script import draws_for
from projections.history import History


def redeal(history: History, seat: Seat, plan: Plan, random: Random) -> Plan:
    dealt, exchanged = _Paths(seat).catch_up(history.seen_by(seat)).pick(random)
    plan = deepcopy(plan)
    assert plan.script
    *hands, cure = map(cards_of, dealt)
    if plan.position:
        plan.position.update(hands=hands, cure=cure)
    else:
        plan.script["deal"] = draws_for(stacked(cure, hands))
    exchanges = iter(exchanged)
    for action in (step["action"] for step in plan.script["moves"]):
        if action["type"] in TESTS:
            gift, reply = next(exchanges, (0, 0))  # the last test may still await its reply
        if "give" in action:
            action["give"] = cards_of(gift)[0]
        elif action["type"] == "give":
            action["colour"] = cards_of(reply)[0]
    return plan


class _Paths(Deals):
    """Keeps the deals from before each exchange, to trace one of today's back to the start."""

    def deal(self, sizes: tuple[int, ...]) -> None:
        super().deal(sizes)
        self._before: list[tuple[Ints, Floats, Exchange]] = []

    def exchange(self, exchange: Exchange) -> None:
        self._before.append((self.piles, self.weights, exchange))
        super().exchange(exchange)

    def pick(self, random: Random) -> tuple[list[int], list[tuple[int, int]]]:
        """The piles as dealt, and each exchange's gift and reply, drawn at their odds."""
        piles, exchanged = self.piles[:, _pick(self.weights, random)], []
        for earlier, weights, exchange in reversed(self._before):
            ways = branches(earlier, exchange)
            leads_here = (piles == ways.piles.T).all(axis=1)
            way = _pick(weights[ways.origin] * ways.chance * leads_here, random)
            exchanged.append((int(ways.gift[way]), int(ways.reply[way])))
            piles = earlier[:, ways.origin[way]]
        return piles.tolist(), exchanged[::-1]


def _pick(weights: Floats, random: Random) -> int:
    possible = np.flatnonzero(weights)
    return int(random.choices(possible.tolist(), weights[possible].tolist())[0])
