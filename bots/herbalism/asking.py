"""What the tests that a seat might make would tell it."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from bots.herbalism.hands import HANDS, PAIR, SIZE, Floats, Ints, Test, replies
from games.contract import Action, Seat
from games.herbalism.investigating import WITH_A_GIFT
from games.herbalism.table import COLOURS_OF, PAIRS, TESTS, Pair

COUNTS_HEARD = 6  # from no card to all five blues


def tests_among(actions: list[Action]) -> dict[Seat, dict[int, Test]]:
    """The tests among these actions, keyed by target and then by their index in the list."""
    found: dict[Seat, dict[int, Test]] = {}
    for place, action in enumerate(actions):
        if action["type"] in TESTS:
            test = Test(action["type"], action["pair"], action.get("give"))
            found.setdefault(action["target"], {})[place] = test
    return found


def foresee(piles: Ints, weights: Floats, target: Seat, tests: Sequence[Test]) -> Floats:
    """The weight of the deals, by the replies of one test after another, and then by pair."""
    cells = piles[target] * len(PAIRS) + PAIR[piles[-1]]
    joint = np.bincount(cells, weights, HANDS * len(PAIRS)).reshape(HANDS, -1)
    hands = np.flatnonzero(joint.any(axis=1))
    split: Floats = reply_chances(tests, hands) @ joint[hands]
    return split


def reply_chances(tests: Sequence[Test], hands: Ints) -> Floats:
    """A row for each reply of one test after another, and a column for each of these hands."""
    return _stacked(tuple(tests))[0].take(hands, axis=0).T


def by_test(tests: Sequence[Test], by_reply: Floats) -> Floats:
    """Adds up each test's replies, along the last axis."""
    return np.add.reduceat(by_reply, _stacked(tuple(tests))[1], axis=-1)


def merit(tests: Sequence[Test], split: Floats) -> Floats:
    """How good each test is: the mean of the odds after it on the likeliest and the true pair."""
    sharpness = (split**2).sum(axis=-1) / (split.sum(axis=-1) + 1e-300)
    return by_test(tests, split.max(axis=-1) + sharpness) / 2


@cache
def overheard(kind: str, pair: Pair) -> Floats:
    """The chance of each count that the other seats may hear (rows), for each target's hand."""
    gifts = COLOURS_OF[pair] if kind in WITH_A_GIFT else (None,)
    heard = np.zeros((COUNTS_HEARD, HANDS))
    for gift in gifts:
        cards, chance = replies(Test(kind, pair, gift))
        np.add.at(heard, SIZE[cards], chance / len(gifts))
    return heard


@lru_cache(4)  # each is up to a megabyte
def _stacked(tests: tuple[Test, ...]) -> tuple[Floats, Ints]:
    chances = [replies(test).chance for test in tests]
    return np.concatenate(chances).T, np.cumsum([0, *map(len, chances[:-1])])
