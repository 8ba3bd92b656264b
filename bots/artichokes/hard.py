"""Searches the rest of its turn, over every order of play and every random outcome."""

from functools import cache, lru_cache, partial

from bots.artichokes import value
from bots.artichokes.counting import sketch_of
from bots.artichokes.holding import Bag, artichokes, counts, size
from bots.artichokes.normal import Normal, Tastes, rate
from bots.artichokes.sketch import END, Move, Outcomes, Sketch, moves, outcomes
from bots.contract import Appraiser, Decision
from games.artichokes.table import ARTICHOKE
from games.piles import Card

BUDGET = 400  # once the tree has this many sketches, each line goes on as `normal` would
LIMIT = 1500  # and at this many, no more cards are played

Plan = dict[Sketch, dict[Move, float]]


class Hard(Appraiser):
    """Its values are chances of winning the round."""

    def __init__(self, network: value.Network | None = None) -> None:
        self._network = network  # the shipped one is loaded only when it is needed

    def values(self, decision: Decision) -> list[float]:
        sketch, legal = sketch_of(decision)
        worth = search(self._network or value.learned(), sketch, BUDGET)[sketch]
        return [worth[move] for move in legal]


def search(network: value.Network, root: Sketch, budget: int) -> Plan:
    """The worth of each move from each sketch that the budget reaches."""
    tree = _grow(root, budget)
    endings = {s: (s.me.redrawn(), s.rivals, s.garden) for s, ways in tree if END in ways}
    worth = dict(zip(endings, value.worth(network, list(endings.values())), strict=True))
    plan: Plan = {}
    best: dict[Sketch, float] = {}
    for sketch, ways in reversed(tree):
        plan[sketch] = {
            move: sum([chance * best[then] for chance, then in luck]) if luck else worth[sketch]
            for move, luck in ways.items()
        }
        best[sketch] = max(plan[sketch].values())
    return plan


def _grow(root: Sketch, budget: int) -> list[tuple[Sketch, dict[Move, Outcomes]]]:
    """Layer by layer, so that all first moves are followed equally far."""
    tree: list[tuple[Sketch, dict[Move, Outcomes]]] = []
    layer = [root]
    while layer:
        grown = len(tree) + len(layer)
        # In a wide layer, a branch for each kind of card that might be drawn costs too much.
        spread = counts if len(layer) < budget / 8 else _two_kinds
        following: dict[Sketch, None] = {}
        for sketch in layer:
            ways: dict[Move, Outcomes] = {}
            for move in _likeliest(sketch, grown > LIMIT) if grown > budget else moves(sketch):
                ways[move] = [] if move == END else outcomes(sketch, move, spread)
                for _, then in ways[move]:
                    following[then] = None
            tree.append((sketch, ways))
        layer = list(following)
    return tree


def _likeliest(sketch: Sketch, is_full: bool) -> list[Move]:
    """What `normal` would play, or else to stop. Only stopping would favour short lines."""
    every = moves(sketch)
    if is_full and END in every:
        return [END]
    best = max(every, key=partial(rate, _tastes(), sketch))
    return [END, best] if best != END and END in every else [best]


@cache
def _tastes() -> Tastes:
    return Normal().tastes


@lru_cache(maxsize=4000)
def _two_kinds(cards: Bag) -> dict[Card, int]:
    """An artichoke or a vegetable, with the commonest vegetable standing for them all."""
    bad = artichokes(cards)
    spread = {ARTICHOKE: bad} if bad else {}
    if kinds := counts(cards - bad):
        spread[max(kinds, key=kinds.__getitem__)] = size(cards) - bad
    return spread
