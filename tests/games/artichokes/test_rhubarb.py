from collections import Counter

import pytest

from events.redaction import SPECTATOR
from games.contract import Refusal
from tests.games.artichokes.helpers import (
    BEET,
    CARROT,
    CORN,
    END_TURN,
    LEEK,
    ONION,
    PEAS,
    POTATO,
    RHUBARB,
    VEGETABLES,
    A,
    given,
    harvest,
    play,
)
from tests.support.given import Scene

DECK = [CARROT, LEEK, ONION, PEAS, POTATO, CORN]


def played(hand=(), chance=0, garden=(BEET, CORN), garden_deck=DECK):
    piles = {"garden": list(garden), "garden_deck": list(garden_deck)}
    scene = given([[RHUBARB, *hand], [A]], chance=chance, rhubarb=True, **piles)
    scene.act(0, play(RHUBARB))
    return scene


def legal(scene):
    return scene.view(0)["prompt"]["actions"]


@pytest.mark.parametrize("options", [{}, {"rhubarb": False}, {"rhubarb": True}])
def test_the_garden_deck_holds_six_of_it_only_with_the_option(options):
    table = Scene.of("artichokes", 2, **options).table()
    kinds = (*VEGETABLES, RHUBARB) if options.get("rhubarb") else VEGETABLES
    assert Counter(table["garden"] + table["garden_deck"]) == dict.fromkeys(kinds, 6)


def test_a_match_that_does_not_name_the_option_is_stored_as_it_always_was():
    assert Scene.of("artichokes", 2).match.options == {"target_score": 1}


def test_it_is_composted_and_the_garden_goes_under_its_deck_and_is_replenished():
    table = played().table()
    assert (table["compost"].count(RHUBARB), table["discards"][0]) == (6, [])
    assert table["garden"] == sorted(DECK[:5])
    assert (table["garden_deck"][0], sorted(table["garden_deck"][1:])) == (CORN, [BEET, CORN])


def test_one_more_card_must_be_harvested_and_may_then_be_played():
    scene = played([A])
    assert legal(scene) == [harvest(card) for card in sorted(DECK[:5])]
    scene.act(0, harvest(ONION))
    assert legal(scene) == [play(ONION, target=1), END_TURN]


def test_the_cards_go_under_in_an_order_that_nobody_sees():
    scenes = [played(chance=chance) for chance in range(8)]
    assert len({tuple(scene.table()["garden_deck"]) for scene in scenes}) == 2
    for viewer in (0, 1, SPECTATOR):
        assert len({str(scene.history.seen_by(viewer)[-1]) for scene in scenes}) == 1


@pytest.mark.parametrize(("garden", "garden_deck"), [([BEET], []), ([], [BEET])])
def test_one_card_in_the_garden_or_its_deck_is_enough(garden, garden_deck):
    assert legal(played(garden=garden, garden_deck=garden_deck)) == [harvest(BEET)]


def test_it_needs_a_card_in_the_garden_or_its_deck():
    with pytest.raises(Refusal, match="Rhubarb needs a card"):
        played(garden=[], garden_deck=[])


def test_a_new_garden_with_four_alike_is_dealt_again():
    scene = played(garden_deck=[LEEK] * 5 + [ONION])
    assert scene.events("shuffled")
    assert scene.table()["garden"].count(LEEK) <= 3


def test_it_counts_as_a_play_so_a_carrot_cannot_follow():
    scene = played([A, A])
    scene.act(0, harvest(CARROT))
    assert legal(scene) == [END_TURN]


def test_it_cannot_be_taken_back_but_its_harvest_can_and_it_still_counts_as_played():
    position = {
        **{"turn": 0, "phase": "play", "garden": [BEET], "garden_deck": DECK},
        **{"hands": [[RHUBARB], [A]], "decks": [[A], [A]], "discards": [[], []]},
    }
    scene = Scene.of_people("artichokes", 2, position, rhubarb=True)
    scene.act(0, play(RHUBARB))
    before = scene.table()
    assert scene.view(0)["undo"] is None
    scene.act(0, harvest(CARROT))
    scene.undone(0)
    assert scene.table() == before
    assert before["played"] == [RHUBARB]


def test_a_position_holds_it_only_with_the_option():
    with pytest.raises(Refusal, match="only if it is in play"):
        given([[RHUBARB], [A]])
