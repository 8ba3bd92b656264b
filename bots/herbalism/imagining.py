"""Whole tables that agree with all that one seat has seen, each as often as it is likely."""

from collections.abc import Iterator

from bots.contract import Decision
from bots.herbalism.deals import Deals
from bots.herbalism.hands import cards_of
from games.herbalism.table import HerbalismTable


def imagine(decision: Decision) -> Iterator[HerbalismTable]:
    seen, deals = decision.match.table, decision.read(Deals)
    assert isinstance(seen, HerbalismTable)
    seen, piles, running = seen.copy(), deals.piles, deals.weights.cumsum().tolist()
    while True:
        (deal,) = decision.random.choices(range(len(running)), cum_weights=running)
        table = seen.copy()
        for pile, cards in zip([*table.hands, table.cure], piles[:, deal], strict=True):
            pile.lay(len(pile), cards_of(cards))
        yield table
