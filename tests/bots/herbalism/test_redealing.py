from random import Random

from bots.herbalism.deals import Deals
from games.herbalism.table import PAIRS, pair_of
from tests.games.herbalism import helpers as h
from tests.support.given import Scene
from tests.support.records import redealt


def redeals(scene, seat):
    return [redealt(scene.history, seat, Random(n)) for n in range(60)]


def test_a_fresh_deal_keeps_what_a_test_told():
    position = h.position([h.R, h.Y, h.B, h.B], [h.R, h.G, h.G, h.B], seats=3)
    scene = Scene.of("herbalism", 3, position, actions=["inquire"])
    deals = redeals(scene.when(0, h.inquire("green-blue", 1, h.B)), 0)
    assert {(d["hands"][1].count(h.G), h.B in d["hands"][1]) for d in deals} == {(2, True)}
    odds = Deals(0).catch_up(scene.log(0)).odds()
    possible = {pair for pair, chance in zip(PAIRS, odds, strict=True) if chance}
    assert 3 < len(cures := {pair_of(deal["cure"]) for deal in deals}) <= len(possible)
    assert cures <= possible
