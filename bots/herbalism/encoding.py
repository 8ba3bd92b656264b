"""Herbalism as numbers, for learners: a fixed list of actions, and a vector for a decision."""

from itertools import product

from bots.herbalism.deals import Deals
from bots.herbalism.hands import COUNTS
from bots.kit import count_each
from games.contract import Action, Json
from games.herbalism.investigating import WITH_A_GIFT
from games.herbalism.table import COLOURS, COLOURS_OF, PAIRS, TESTS, HerbalismTable
from games.match import Match

_COUNTS = COUNTS.astype(float)


def actions(seats: int, options: Json) -> list[Action]:
    every: list[Action] = [{"type": "pass"}]
    every += [{"type": t, "pair": p} for t, p in product(("cure", "answer", "follow"), PAIRS)]
    every += [{"type": t, "colour": c} for t, c in product(("give", "predict"), COLOURS)]
    for kind, pair, target in product(TESTS, PAIRS, range(1, seats)):
        test = {"type": kind, "pair": pair, "target": target}
        every += [test | {"give": c} for c in COLOURS_OF[pair]] if kind in WITH_A_GIFT else [test]
    return every


def observe(match: Match, deals: Deals) -> list[float]:
    table = match.table
    assert deals.seat is not None
    assert isinstance(table, HerbalismTable)
    test, held = table.test, (deals.weights @ _COUNTS.take(deals.piles[:-1], axis=0)).tolist()
    seen = [table.turns, *deals.odds().tolist(), *count_each(PAIRS, table.closed)]
    seen += count_each(("turn", "give", "call", "predict"), [table.step])
    seen += count_each((*TESTS, *PAIRS), [test.test, test.pair] if test else [])
    for seat in table.clockwise(deals.seat):
        answer = table.answers[seat]
        seen += [match.scores[seat], seat == table.turn, table.holds_marker(seat)]
        seen += held[seat]
        seen += count_each(PAIRS, [table.markers[seat]]) + count_each((*PAIRS, True), answer or ())
        seen += count_each(COLOURS, table.predictions[seat])
    return seen
