from collections import Counter
from itertools import islice

import pytest

from bots.artichokes.counting import Count, sketch_of
from bots.artichokes.holding import bag, counts, size
from bots.artichokes.sketch import END, moves, outcomes
from bots.offline import Practice

A = "artichoke"


def random_play(seats, seed):
    """Each decision with its action, from seats that end a turn only when they must."""
    practice = Practice("artichokes", seats, str(seed))
    for decision in islice(practice.decisions(), 150):
        busy = [action for action in decision.actions if action["type"] != "end_turn"]
        action = decision.random.choice(busy or decision.actions)
        yield practice, decision, action
        practice.act(decision.seat, action)


@pytest.mark.parametrize(("seats", "seed"), [(2, 0), (2, 1), (2, 2), (3, 0), (4, 0), (4, 1)])
def test_counting_places_ones_own_cards_and_a_lone_rivals(seats, seed):
    for practice, decision, _ in random_play(seats, seed):
        true, count = practice.match.table, decision.read(Count)
        for seat in true.seats:
            held = count.holding(decision.match.table, seat)
            assert held.hand_size == len(true.hands[seat])
            assert len(held.top) + size(held.pool) - held.blind == len(true.decks[seat])
            if seats == 2 or seat == decision.seat:
                assert held.cards == bag(true.hands[seat] + true.decks[seat] + true.discards[seat])
                assert list(held.top) == true.decks[seat][: len(held.top)]
                assert Counter(counts(held.hand)) <= Counter(true.hands[seat])


@pytest.mark.parametrize("seed", range(6))
def test_a_sketch_opens_the_moves_of_the_rules_and_foresees_what_they_do(seed):
    def gist(sketch):
        return sketch.step, sketch.me, sketch.garden, [r.cards for r in sketch.rivals]

    foreseen = None
    for practice, decision, action in random_play(2, seed):
        sketch, legal = sketch_of(decision)
        assert set(legal) == set(moves(sketch))
        assert foreseen is None or gist(sketch) in foreseen
        move, foreseen = legal[decision.actions.index(action)], None
        if move != END:
            luck = outcomes(sketch, move, counts)
            assert sum(chance for chance, _ in luck) == pytest.approx(1)
            # What a rival passes for an eggplant is its own choice.
            if move[0] not in ("eggplant", "pass") and not practice.match.table.passing:
                foreseen = [gist(then) for _, then in luck]


def clean_draw(hand, deck, discard, *actions):
    position = {
        **{"turn": 0, "phase": "play", "garden": ["leek"], "garden_deck": []},
        **{"hands": [hand, []], "decks": [deck, []], "discards": [discard, [A]]},
    }
    practice = Practice("artichokes", 2, "clean", position=position)
    for action in actions:
        practice.act(0, action)
    decision = practice.decision(0)
    return decision.read(Count).clean_draw(decision.match.table)


def test_an_empty_deck_draws_from_the_hand_and_the_discard_pile():
    assert clean_draw([A, "beet"], [], ["peas"] * 4) == pytest.approx(1 / 6)


def test_a_deck_of_five_is_drawn_whole():
    assert clean_draw([A] * 5, ["peas"] * 5, []) == 1
    assert clean_draw([], ["peas"] * 4 + [A], ["leek"] * 5) == 0


def test_a_card_put_on_top_is_sure_to_be_drawn():
    corn = {"type": "play", "card": "corn", "pick": "leek"}
    # The leek, then four of: the artichoke, the corn and four peas.
    assert clean_draw([A, "corn"], [], ["peas"] * 4, corn) == pytest.approx(1 / 3)


def test_no_cards_at_all_make_a_clean_hand():
    assert clean_draw([], [], []) == 1
