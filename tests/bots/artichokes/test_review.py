from bots.artichokes import review
from bots.artichokes.kit import KIT
from service.records.review import decisions
from tests.games.artichokes import helpers as a
from tests.support.given import Scene


def test_a_potato_that_finds_the_one_artichoke_in_four_is_mostly_luck():
    position = a.position([[a.POTATO], [a.A]], decks=[[a.A, a.CORN, a.LEEK, a.BEET], []])
    scene = Scene.of("artichokes", 2, position).when(0, a.play(a.POTATO), a.END_TURN)
    chart = review.chart(scene.history)
    assert chart["seats"][0] == {"play": 0.25, "luck": 0.75, "rivals": 0}
    assert [draw["clean"] for draw in chart["draws"]] == [True]


def test_a_rhubarb_that_was_left_unplayed_is_pointed_out():
    position = a.position(
        [[a.RHUBARB, a.A], [a.A] * 5],
        garden=[a.CORN],
        garden_deck=[a.CORN, a.PEAS, a.LEEK] * 4,
        decks=[[], [a.A] * 5],
    )
    scene = Scene.of("artichokes", 2, position, rhubarb=True).when(0, a.END_TURN)
    (opinion,) = filter(None, decisions.second_opinions(KIT.review.judge, scene.history, 0))
    assert opinion["better"] == a.play(a.RHUBARB)
