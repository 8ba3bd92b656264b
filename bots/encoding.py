"""Each game as numbers, for learners: a fixed list of actions, and a vector for a decision."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from bots.artichokes.counting import Count
from bots.artichokes.holding import KINDS, listed
from bots.contract import Decision
from bots.herbalism.deals import Deals
from bots.herbalism.hands import COUNTS
from games.artichokes.cards import CARDS
from games.artichokes.table import ARTICHOKE, VEGETABLES, ArtichokesTable
from games.contract import Action
from games.herbalism.table import COLOURS, COLOURS_OF, PAIRS, TESTS, HerbalismTable
from games.herbalism.testing import WITH_A_GIFT


class Encoding(NamedTuple):
    actions: Callable[[int], list[Action]]  # for so many seats
    observe: Callable[[Decision], list[float]]  # the seats clockwise, from the observer's own


def _counts(kinds: Iterable[object], items: Sequence[object]) -> list[float]:
    return [items.count(kind) for kind in kinds]


def _herbalism_actions(seats: int) -> list[Action]:
    actions: list[Action] = [{"type": "pass"}]
    actions += [{"type": t, "pair": p} for t, p in product(("cure", "answer", "follow"), PAIRS)]
    actions += [{"type": t, "colour": c} for t, c in product(("give", "predict"), COLOURS)]
    for kind, pair, target in product(TESTS, PAIRS, range(1, seats)):
        test = {"type": kind, "pair": pair, "target": target}
        actions += [test | {"give": c} for c in COLOURS_OF[pair]] if kind in WITH_A_GIFT else [test]
    return actions


def _herbalism(decision: Decision) -> list[float]:
    table, deals = decision.match.table, decision.read(Deals)
    assert isinstance(table, HerbalismTable)
    test = table.test
    seen = [table.turns, *deals.odds(), *_counts(PAIRS, table.closed)]
    seen += _counts(("turn", "give", "call", "predict"), [table.step])
    seen += _counts((*TESTS, *PAIRS), [test.test, test.pair] if test else [])
    for seat in table.clockwise(decision.seat):
        answer = table.answers[seat]
        seen += [decision.match.scores[seat], seat == table.turn, table.holds_marker(seat)]
        seen += list(deals.weights @ COUNTS[deals.piles[seat]])
        seen += _counts(PAIRS, [table.markers[seat]]) + _counts((*PAIRS, True), answer or ())
        seen += _counts(COLOURS, table.predictions[seat])
    return seen


def _artichokes_actions(seats: int) -> list[Action]:
    cards, targets = sorted((ARTICHOKE, *VEGETABLES)), range(1, seats)
    actions: list[Action] = [{"type": "end_turn"}]
    actions += [{"type": "harvest", "card": card} for card in VEGETABLES]
    for card, kind in CARDS.items():
        play = {"type": "play", "card": card}
        if kind.aimed:
            actions += [play | {"target": target} for target in targets]
        else:
            actions += [play | {"pick": pick} for pick in cards] if kind.picks else [play]
    actions += [{"type": "peas", "keep": c, "target": t} for c, t in product(VEGETABLES, targets)]
    actions += [{"type": "leek", "take": take} for take in (True, False)]
    pairs = combinations_with_replacement(cards, 2)
    return actions + [{"type": "pass_cards", "cards": list(pair)} for pair in pairs]


def _artichokes(decision: Decision) -> list[float]:
    table, count = decision.match.table, decision.read(Count)
    assert isinstance(table, ArtichokesTable)
    seen: list[float] = [table.turns, table.phase == "play", len(table.garden_deck)]
    for cards in (table.garden, table.compost, table.played, table.playing, table.revealed):
        seen += _counts(KINDS[:-1], cards)
    for seat in table.clockwise(decision.seat):
        held = count.holding(table, seat)
        seen += [decision.match.scores[seat], seat == table.turn, seat in table.passing]
        seen += [bool(table.playing) and seat == table.target, held.hand_size]
        for pile in (listed(held.hand), held.top, listed(held.pool), listed(held.discard)):
            seen += _counts(KINDS[:-1], pile)
    return seen


ENCODINGS = {
    "herbalism": Encoding(_herbalism_actions, _herbalism),
    "artichokes": Encoding(_artichokes_actions, _artichokes),
}
