from itertools import islice
from random import Random

import pytest

from bots.artichokes.bounds import Bounds
from bots.contract import Decision
from bots.lookahead import sample_worlds
from bots.offline import Practice
from tests.games.artichokes.facts import POSITION
from tests.games.artichokes.helpers import (
    BEET,
    BROCCOLI,
    CORN,
    EGGPLANT,
    END_TURN,
    LEEK,
    ONION,
    PEAS,
    POTATO,
    RHUBARB,
    A,
    given,
    harvest,
    pass_cards,
    play,
)


def tables(scene, seat, count=30):
    decision = Decision(seat, scene.history.seen_by(seat), [], Random(0))
    return [world.table for world in islice(sample_worlds(decision), count)]


def owned(table, seat):
    return sorted(table["hands"][seat] + table["decks"][seat] + table["discards"][seat])


def eggplants_first(actions, random):
    eager = [action for action in actions if action != END_TURN] or actions
    return random.choice([action for action in eager if action.get("card") == EGGPLANT] or eager)


def test_with_two_seats_counting_settles_who_owns_every_card():
    practice = Practice("artichokes", 2, "counted", {"rhubarb": True})
    for decision in practice.decisions():
        true, world = practice.match.table.shown(), next(sample_worlds(decision)).table
        assert [owned(world, seat) for seat in (0, 1)] == [owned(true, seat) for seat in (0, 1)]
        practice.act(decision.seat, eggplants_first(decision.actions, decision.random))


@pytest.mark.parametrize(
    ("seats", "position", "seed"), [(4, None, 0), (4, None, 1), (3, None, 2), (3, POSITION, 3)]
)
def test_after_hidden_passes_a_world_keeps_within_what_the_notebook_is_sure_of(
    seats, position, seed
):
    practice = Practice("artichokes", seats, str(seed), {"rhubarb": True}, position)
    for decision in practice.decisions():
        if decision.random.random() < 0.1 and not decision.table["revealed"]:
            bounds = decision.read(Bounds).owned(decision.match.table)
            for world in islice(sample_worlds(decision), 3):
                for seat, bound in enumerate(bounds):
                    assert bound["min"] <= owned(world.table, seat).count(A) <= bound["max"]
        practice.act(decision.seat, eggplants_first(decision.actions, decision.random))


def test_a_card_that_was_put_on_a_deck_is_on_top_and_a_broccoli_proves_two_more_artichokes():
    scene = given(
        [[A], [A, A, A, A, CORN, BROCCOLI]],
        turn=1,
        garden=[LEEK],
        decks=[[PEAS] * 5, [ONION] * 5],
    )
    scene.act(1, play(CORN, pick=LEEK))
    scene.act(1, play(BROCCOLI))
    for table in tables(scene, 0):
        assert (table["decks"][1][0], table["hands"][1]) == (LEEK, [A, A])


def test_cards_that_two_rivals_passed_are_guessed_in_many_ways_until_they_show():
    scene = given([[EGGPLANT, A, A, A], [BEET, CORN, A], [A, A, A]], decks=[[A] * 5] * 3)
    scene.act(0, play(EGGPLANT))
    scene.act(1, pass_cards(BEET, CORN))
    scene.act(2, pass_cards(A, A))
    assert len({tuple(table["hands"][2]) for table in tables(scene, 0, 200)}) > 2
    for seat in (0, 1, 2):
        scene.act(seat, END_TURN)
    assert {tuple(owned(table, 2)) for table in tables(scene, 0)} == {(*[A] * 6, BEET, CORN)}


def test_what_rhubarb_buried_is_at_the_bottom_in_any_order():
    deck = [POTATO] * 3 + [ONION] * 3 + [PEAS]
    scene = given([[RHUBARB], [A]], garden=[BEET, CORN], garden_deck=deck, rhubarb=True)
    scene.act(0, play(RHUBARB))
    scene.act(0, harvest(ONION))
    bottoms = {tuple(table["garden_deck"][-2:]) for table in tables(scene, 0)}
    assert bottoms == {(BEET, CORN), (CORN, BEET)}
