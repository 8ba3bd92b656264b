"""Every hand as a number, and what each test would draw from it.

A hand is its four colour counts in mixed radix, so handing over cards is plain subtraction, and
a question about thousands of hands is one look-up in a table.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from math import factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.herbalism.table import (
    COLOURS,
    COLOURS_OF,
    DECK,
    INGREDIENTS,
    PAIRS,
    SAME,
    Colour,
    Pair,
    pair_of,
)

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]

_RADIX = [count + 1 for count in INGREDIENTS.values()]
ONE = {colour: prod(_RADIX[place + 1 :]) for place, colour in enumerate(COLOURS)}
COUNTS: Ints = np.array(list(product(*map(range, _RADIX))))  # by hand, then colour
HANDS = len(COUNTS)
SIZE: Ints = COUNTS.sum(axis=1)
HELD = dict(zip(COLOURS, COUNTS.T, strict=True))


def number(cards: Iterable[Colour]) -> int:
    return sum(ONE[card] for card in cards)


def cards_of(hand: int) -> list[Colour]:
    return sorted(colour for colour in COLOURS for _ in range(HELD[colour][hand]))


# Which of PAIRS a cure is. Hands of other sizes are never looked up.
PAIR: Ints = np.array(
    [PAIRS.index(pair_of(cards_of(h))) if SIZE[h] == 2 else 0 for h in range(HANDS)]
)


class Test(NamedTuple):
    kind: str
    pair: Pair
    gift: Colour | None = None

    @property
    def asks(self) -> bool:
        """Whether the target chooses what to hand over."""
        return self.kind == "appeal" or (self.kind == "brew" and self.pair == SAME)


class Replies(NamedTuple):
    """A reply is the cards that a test makes its target hand over, or count."""

    cards: Ints
    chance: Floats  # [reply, the target's hand before any gift], if it chooses at random


@cache
def replies(test: Test) -> Replies:
    choices = [_choices(test, hand) for hand in range(HANDS)]
    cards = sorted({reply for some in choices for reply in some})
    chance = [[(reply in some) / max(len(some), 1) for some in choices] for reply in cards]
    return Replies(np.array(cards), np.array(chance))


def _choices(test: Test, hand: int) -> list[int]:
    colours = COLOURS_OF[test.pair]
    held = {colour: int(HELD[colour][hand]) for colour in colours}
    if test.gift and test.pair == SAME:
        count = held[test.gift] + 1
        return [count * ONE[test.gift]] if count <= INGREDIENTS[test.gift] else []
    if test.gift:
        return [held[colour] * ONE[colour] for colour in colours if colour != test.gift]
    if test.kind == "appeal":
        return [held[colour] * ONE[colour] for colour in colours if held[colour]] or [0]
    if test.pair == SAME:
        return [2 * ONE[colour] for colour in colours if held[colour] >= 2] or [0]
    return [number(colour for colour in colours if held[colour])]


@cache
def gift_chance(pair: Pair, gift: Colour) -> Floats:
    """For each hand, the chance that a tester gives this colour, if it picks one at random."""
    choices = sum(HELD[colour] > 0 for colour in COLOURS_OF[pair])
    chance: Floats = (HELD[gift] > 0) / np.maximum(choices, 1)
    return chance


@lru_cache(maxsize=8)
def every_deal(sizes: tuple[int, ...]) -> tuple[Ints, Floats]:
    """A column for each way to share the deck among piles of these sizes, and its chance."""
    piles, left = np.zeros((0, 1), np.intp), np.array([number(DECK)])
    for size in sizes:
        hands = np.flatnonzero(size == SIZE)
        deal, hand = np.nonzero((COUNTS[hands] <= COUNTS[left, None]).all(axis=2))
        piles, left = np.vstack([piles[:, deal], hands[hand]]), left[deal] - hands[hand]
    alike = np.array([prod(map(factorial, counts)) for counts in COUNTS], float)
    ways = 1 / alike[piles].prod(axis=0)
    return piles, ways / ways.sum()


def sums(cells: Ints, weights: Floats, length: int = 0) -> Floats:
    return np.bincount(cells, weights, length).astype(float, copy=False)


def renumbered(numbers: Ints) -> Ints:
    """The same grouping and order, counted from 0 with no gaps."""
    return (np.cumsum(np.bincount(numbers) > 0) - 1)[numbers]
