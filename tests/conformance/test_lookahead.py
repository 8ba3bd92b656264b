"""What holds for the sampled worlds of every game that offers them."""

from collections import Counter
from itertools import chain, islice
from random import Random

import pytest

from bots.catalog import KITS
from bots.contract import Decision
from bots.lookahead import sample_worlds
from bots.offline import Practice
from events.redaction import ALL
from tests.conformance.facts import each_game, facts_of
from tests.conformance.play import TABLES, random_play


def offered(tables):
    return [table for table in tables if KITS[table[0]].imagine]


def cards_in(facts, table):
    return Counter(chain(*facts.secret_piles(table)))


def first_world(game, seed="world"):
    seats = next(table[1] for table in TABLES if table[0] == game)
    decision = next(Practice(game, seats, seed).decisions())
    return decision, next(sample_worlds(decision))


GAMES = [id for id, kit in KITS.items() if kit.imagine]


@pytest.mark.parametrize("table", offered(TABLES), ids=str)
def test_a_world_looks_to_the_seat_just_as_the_true_one_does(table):
    facts, random = facts_of(table[0]), Random(0)
    for scene in islice(random_play(table, 0, undos=True), 150):
        match = scene.match
        for seat in match.questions if random.random() < 0.3 else ():
            legal = match.game.legal(match.table, seat)
            decision = Decision(seat, scene.history.seen_by(seat), legal, random)
            true = scene.view(ALL)["table"]
            for world in islice(sample_worlds(decision), 2):
                assert facts.of_table(seat, world.table) == facts.of_table(seat, true)
                assert cards_in(facts, world.table) == cards_in(facts, true)
                assert (world.seat, world.actions()) == (seat, legal)


@pytest.mark.parametrize(("game", "seats", "positions"), offered(each_game("bot_twins")))
def test_twin_worlds_give_the_same_samples_and_those_differ_among_themselves(
    game, seats, positions
):
    decisions = [Practice(game, seats, "twin", position=each).decision(0) for each in positions]
    one, other = ([w.table for w in islice(sample_worlds(each), 20)] for each in decisions)
    assert one == other
    assert len(set(map(str, one))) > 10


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_is_played_to_the_tally_and_leaves_its_original_alone(game):
    decision, world = first_world(game)
    before, seen, future = world.table, decision.table, world.copy()
    while not future.over:
        future.step(decision.random.choice(future.actions()))
    assert (future.seat, future.actions()) == (None, [])
    winner = future.table["winner"]
    assert future.scores()[winner] > 0 if winner is not None else max(future.scores()) <= 0
    assert (world.table, decision.table, set(world.scores())) == (before, seen, {0})
    with pytest.raises(ValueError, match="round is over"):
        future.step(decision.actions[0])


@pytest.mark.parametrize("game", GAMES)
def test_an_illegal_step_is_refused_and_changes_nothing(game):
    decision, world = first_world(game)
    world.step(decision.actions[0])
    before = world.table
    with pytest.raises(ValueError, match="not one of"):
        world.step({"type": "win"})
    assert world.table == before
