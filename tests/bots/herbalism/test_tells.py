from random import Random

import pytest

from bots.contract import Uniform
from bots.herbalism.hands import PAIR
from bots.herbalism.normal import Normal
from bots.herbalism.tells import Tells
from bots.herbalism.tempers import CARELESS, CURES_AT, PRIOR, by_pace
from bots.offline import Practice
from games.herbalism.table import PAIRS, TESTS, pair_of


def watched(rival, seed, options=None):
    """What seat 0, which never hurries, has read at each of its decisions in one round."""
    practice = Practice("herbalism", 4, seed, options)
    bots = [Normal(cure=1, cure_late=1), *[rival] * 3]
    for decision in practice.decisions():
        if practice.match.round > 1:
            return
        if decision.seat == 0:
            yield decision.read(Tells), practice.match.table
        practice.act(decision.seat, bots[decision.seat].choose(decision))


def temper_read(rival):
    """The chance of each kind, averaged over the rivals of some rounds."""
    lasts = [[*watched(rival, str(seed))][-1][0] for seed in range(8)]
    return sum(tells.temper(seat) for tells in lasts for seat in (1, 2, 3)) / (3 * len(lasts))


def test_a_rival_who_cures_early_is_told_from_one_who_waits():
    eager, patient = (temper_read(Normal(cure=at, cure_late=at))[1:] for at in (0.2, 0.75))
    assert eager @ CURES_AT / eager.sum() < 0.4 < 0.5 < patient @ CURES_AT / patient.sum()


def test_a_rival_who_plays_at_random_is_found_out():
    assert temper_read(Uniform())[CARELESS] > 2 * PRIOR[CARELESS]
    assert temper_read(Normal())[CARELESS] < PRIOR[CARELESS] / 2


@pytest.mark.parametrize("seed", Random(0).sample(range(1000), 4))
def test_no_choice_of_a_rivals_rules_out_the_true_cure(seed):
    options = {"actions": list(TESTS), "predictions": True}
    for tells, table in watched(Uniform(), str(seed), options):
        is_true = PAIR[tells.piles[-1]] == PAIRS.index(pair_of(table.cure))
        assert tells.weights @ is_true > 0


def test_earlier_rounds_that_were_short_suggest_rivals_who_cure_early():
    first, short, long = (by_pace(*past, seats=4) for past in ((0, 0), (3, 16), (3, 45)))
    assert first == pytest.approx(PRIOR)
    earliest = 1 + CURES_AT.argmin()
    assert short.argmax() == earliest
    assert long[earliest] < PRIOR[earliest] / 2
