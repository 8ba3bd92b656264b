"""The kinds of rival that `hard` reckons with, and how likely each is to make each choice.

The first kind is careless, and picks any legal action. The others keep exact odds, and differ in
how good those must be for a cure. All of them may slip, so no choice ever rules a deal out.
A choice's function gives its chances by the rival's view, then by its kind, then by the choice.
"""

from collections.abc import Collection

import numpy as np

from bots.herbalism.hands import Floats
from bots.herbalism.normal import Normal
from games.herbalism.table import COLOURS_OF, PAIRS, SAME, Colour

CARELESS, CASUAL = 0, 1  # a casual rival tests at random, but is careful in all else
CURES_AT = np.array([0.45, 0.18, 0.24, 0.28, 0.33, 0.4, 0.5, 0.7])  # of the careful kinds
PRIOR = np.array([0.12, 0.08, 0.08, 0.08, 0.1, 0.12, 0.16, 0.13, 0.13])
ALIKE = 0.5  # how often all the rivals at a table are of one kind
# Among rivals of each kind: the entries that a round takes, besides one call and the tally.
PACE = np.array([8, 10, 0.8, 2.8, 4.4, 5.8, 7, 8.5, 9])
CLUMPING = 1.5  # their variance over their mean, since a test takes several
ROUNDS_TRUSTED = 5  # more say no more, since people change

# The choices: an answer on each pair, then a follow on each, then a test or a pass.
FOLLOW, WAIT = len(PAIRS), 2 * len(PAIRS)

SLIPS = 0.04  # the share of a careful rival's choices that are careless
DOUBT = 0.012  # a difference in odds that it may overlook
CARELESS_CURES = 1 / 65  # on each pair: there are about that many actions on a turn


def by_pace(rounds: int, entries: int, seats: int) -> Floats:
    """The chance of each kind as a round begins. Of earlier rounds a bot knows only the length."""
    each = max(entries / max(rounds, 1) - seats - 1, 0)
    fit = (each * np.log(PACE) - PACE) * min(rounds, ROUNDS_TRUSTED) / CLUMPING  # Poisson's
    # The rivals made that pace between them, so each has a share of the evidence.
    return odds(PRIOR * (np.exp(fit - fit.max()) + SLIPS**2) ** (1 / (seats - 1)))


def on_turn(beliefs: Floats, must_cure: bool, gain: float = 0, spread: float = DOUBT) -> Floats:
    """`gain` is what it will have added to its best odds by then, give or take `spread`."""
    best = beliefs.max(axis=1, keepdims=True)
    cures = np.ones((len(best), 1)) if must_cure else sigmoid(best + gain, CURES_AT, spread)
    careful = np.zeros((len(beliefs), len(CURES_AT), WAIT + 1))
    careful[..., :FOLLOW] = cures[..., None] * softmax(beliefs, spread)[:, None]
    careful[..., WAIT] = 1 - cures
    careless = np.zeros(WAIT + 1)
    careless[:FOLLOW], careless[WAIT] = CARELESS_CURES, (not must_cure) * (1 - 7 * CARELESS_CURES)
    return of_kinds(odds(careless), careful)


def in_call(beliefs: Floats, answered: Collection[int], holders: int) -> Floats:
    taken = np.zeros(len(PAIRS), bool)
    taken[list(answered)] = True
    all_wrong = 1 - beliefs @ taken[:, None]
    gains = beliefs, (beliefs - Normal.follow) * 2 / 3, all_wrong * Normal.staying / holders
    is_legal = np.concatenate([~taken, taken, [True]])
    careful = softmax(np.where(is_legal, np.hstack(gains), -9), 1.5 * DOUBT)
    return of_kinds(is_legal / is_legal.sum(), careful[:, None])


def in_testing(merits: Floats, is_legal: Floats) -> Floats:
    """A careful rival makes the test that tells it most, or else a good one, or else any."""
    merits, careless = np.where(is_legal, merits, -9), odds(is_legal)
    careful = 0.6 * softmax(merits, 0.002) + 0.25 * softmax(merits, 0.03) + 0.15 * careless
    chances = of_kinds(careless[:, None], careful[:, None])
    chances[:, CASUAL] = careless
    return chances


def in_predicting(beliefs: Floats, colour: Colour) -> Floats:
    """For the one choice of this colour."""
    share = [(colour in COLOURS_OF[pair]) / (4 if pair == SAME else 1) for pair in PAIRS]
    careful = sigmoid(beliefs @ share, 0.55, 0.05)
    return of_kinds(np.full(1, 0.25), careful[:, None, None])


def expected(kinds: Floats, chances: Floats) -> Floats:
    """The chance of each choice by view, given that of each kind."""
    by_view: Floats = np.einsum("vk,vkc->vc", kinds[: len(chances)], chances)
    return by_view


def of_kinds(careless: Floats, careful: Floats) -> Floats:
    chances = np.empty((len(careful), len(PRIOR), careful.shape[-1]))
    chances[:, :1] = careless
    chances[:, 1:] = SLIPS * careless + (1 - SLIPS) * careful
    return chances


def sigmoid(values: Floats, middle: Floats | float, width: float) -> Floats:
    curve: Floats = 1 / (1 + np.exp((middle - values) / width))
    return curve


def softmax(values: Floats, width: float) -> Floats:
    return odds(np.exp(np.maximum((values - values.max(axis=-1, keepdims=True)) / width, -50)))


def odds(weights: Floats) -> Floats:
    shares: Floats = weights / (weights.sum(axis=-1, keepdims=True) + 1e-300)
    return shares
