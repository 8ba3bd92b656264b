"""The examples that docs/your-own-bot.md offers, as their readers would use them."""

import numpy as np
import pytest

from bots.contract import Uniform
from bots.offline import Practice
from examples.montecarlo import MonteCarlo
from tests.games.artichokes.helpers import CARROT, A, play
from tests.games.artichokes.helpers import position as garden
from tests.games.herbalism import helpers as h


def test_monte_carlo_names_a_cure_that_counting_has_settled():
    hands = [[h.R, h.R, h.Y, h.Y, h.Y, h.G, h.G, h.G, h.G, h.B], [h.B], [h.B]]
    position = {"turn": 0, "hands": hands, "cure": [h.B, h.B]}
    decision = Practice("herbalism", 3, "settled", position=position).decision(0)
    assert MonteCarlo().choose(decision) == {"type": "cure", "pair": "same"}


def test_monte_carlo_composts_its_last_artichokes():
    position = garden([[A, A, CARROT], [A] * 5], decks=[[], [A] * 5])
    decision = Practice("artichokes", 2, "last", position=position).decision(0)
    assert MonteCarlo().choose(decision) == play(CARROT)


@pytest.mark.slow
def test_a_short_training_beats_random_play(tmp_path, monkeypatch):
    train = pytest.importorskip("examples.train")
    monkeypatch.chdir(tmp_path)
    np.save(train.WEIGHTS, train.train("artichokes", 2, steps=30_000))
    bots = [Uniform(), train.Trained()]
    assert sum(Practice("artichokes", 2, str(n)).play(bots) == [1] for n in range(60)) > 40
