"""What holds for every bot of every game."""

from itertools import islice
from random import Random

import pytest

from bots import roster
from bots.contract import Decision, Uniform
from bots.offline import Practice
from games.herbalism.table import TESTS

A = "artichoke"
LEVELS = ("easy", "normal", "hard")
EVERYTHING = {"actions": list(TESTS), "predictions": True, "tie": "playoff", "target_score": 3}

HERBALISM = {
    "turn": 0,
    "hands": [["blue", "green", "red"], ["blue"] * 3 + ["green"] * 2, [], ["yellow"] * 3 + ["red"]],
    "cure": ["blue", "green"],
}
ARTICHOKES = {
    "turn": 0,
    "phase": "harvest",
    "garden": ["beet", "corn", "leek"],
    "garden_deck": ["peas", "onion", "carrot"],
    "hands": [[A, A, "eggplant", "potato", "pepper", "leek", "peas"], [A, "corn", "beet"], []],
    "decks": [["onion", A, A, "carrot", A, "beet"], [A, A], ["potato", A]],
    "discards": [[A, "broccoli"], [], [A]],
}
TABLES = [
    ("herbalism", 3, {"actions": ["inquire"], "target_score": 3}, None),
    ("herbalism", 3, {"actions": ["brew"], "target_score": 3}, None),
    ("herbalism", 4, EVERYTHING, None),
    ("herbalism", 4, EVERYTHING, HERBALISM),
    ("herbalism", 4, EVERYTHING, HERBALISM | {"playoff": [0, 2], "scores": [3, 0, 3, 1]}),
    ("herbalism", 4, None, HERBALISM | {"answers": [None, {"pair": "same"}, None, None]}),
    ("herbalism", 4, {"target_score": 1}, HERBALISM | {"turns": 100}),
    ("artichokes", 2, {"target_score": 2}, None),
    ("artichokes", 4, None, None),
    ("artichokes", 3, None, ARTICHOKES),
]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("game", "seats", "options", "position"), TABLES)
def test_a_bot_can_take_over_any_seat_at_any_moment(game, seats, options, position, level):
    practice, random = Practice(game, seats, level, options, position), Random(0)
    for decision in practice.decisions():
        bot = roster.BOTS[game][level] if random.random() < 0.6 else Uniform()
        action = bot.choose(decision)
        assert action in decision.actions
        practice.act(decision.seat, action)
    assert practice.match.winners


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("game", "seats"), [("herbalism", 4), ("artichokes", 3)])
def test_practice_asks_a_bot_just_as_a_server_would(game, seats, level):
    practice, bot = Practice(game, seats, "same", {"target_score": 4}), roster.BOTS[game][level]
    for decision in islice(practice.decisions(), 30):
        seat, history = decision.seat, practice.history
        known = history.known_to(seat)
        afresh = Decision(seat, history.seen_by(seat), known.game.legal(known.table, seat))
        assert (decision.history, decision.actions) == (afresh.history, afresh.actions)
        assert bot.values(decision) == bot.values(afresh)
        practice.act(seat, bot.choose(decision))


TWINS = {
    "herbalism": (
        HERBALISM,
        HERBALISM
        | {
            "hands": [
                HERBALISM["hands"][0],
                ["blue"] * 4 + ["red"],
                [],
                ["green"] * 3 + ["yellow"],
            ],
            "cure": ["yellow", "yellow"],
        },
    ),
    "artichokes": (
        ARTICHOKES,
        ARTICHOKES
        | {
            "garden_deck": ["corn", "beet", "potato"],
            "hands": [ARTICHOKES["hands"][0], [A, A, A], []],
            "decks": [[A, "peas", "onion", "carrot", A, A], ["onion", "carrot"], [A, "beet"]],
        },
    ),
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", TWINS)
def test_a_bot_chooses_the_same_in_twin_worlds(game, level):
    bot, seats = roster.BOTS[game][level], len(TWINS[game][0]["hands"])
    worlds = [Practice(game, seats, "twin", position=position) for position in TWINS[game]]
    assert worlds[0].match.table.shown() != worlds[1].match.table.shown()
    one, other = (world.decision(0) for world in worlds)
    assert bot.values(one) == bot.values(other)
    assert roster.choose(game, level, one) == roster.choose(game, level, other)
