import pytest

from bots.artichokes import value
from bots.artichokes.counting import sketch_of
from bots.artichokes.easy import Easy
from bots.artichokes.gentle import Gentle
from bots.artichokes.hard import BUDGET, LIMIT, Hard, search
from bots.artichokes.normal import Normal
from bots.offline import Practice

A = "artichoke"


def turn(bot, hand, deck, discard, garden):
    """The cards that a bot plays in one turn, and how the match then stands."""
    position = {
        **{"turn": 0, "phase": "play", "garden": garden, "garden_deck": []},
        **{"hands": [hand, []], "decks": [deck, []], "discards": [discard, [A] * 5]},
    }
    practice, played = Practice("artichokes", 2, "turn", position=position), []
    while not practice.match.ended and practice.asked == 0:
        played.append(bot.choose(practice.decision(0)))
        practice.act(0, played[-1])
    return [(action["card"], action.get("pick")) for action in played[:-1]], practice.match


def test_hard_finds_corn_then_pepper_then_potato():
    played, match = turn(Hard(), [A, "corn", "pepper", "potato"], ["leek"], [], ["peas"])
    assert played == [("corn", "peas"), ("pepper", A), ("potato", None)]
    assert match.winners == [0]


def test_hard_keeps_a_potato_that_would_spoil_a_winning_deck():
    played, match = turn(Hard(), [A] * 4 + ["potato"], ["peas"] * 5, [A] * 4, [])
    assert (played, match.winners) == ([], [0])


@pytest.mark.parametrize("bot", [Normal(), Hard()])
def test_a_pepper_fetches_an_artichoke_only_for_a_potato(bot):
    pile = [A, "leek", "leek"]
    assert turn(bot, ["pepper", "potato"], [], pile, [])[0] == [("pepper", A), ("potato", None)]
    assert ("pepper", A) not in turn(bot, ["pepper"], [], [A] + ["leek"] * 6, [])[0]


def test_gentle_harvests_anything_where_easy_takes_what_composts():
    position = {
        **{"turn": 0, "phase": "harvest", "garden": ["carrot", "corn", "leek"], "garden_deck": []},
        **{"hands": [[A], [A]], "decks": [[], []], "discards": [[], []]},
    }
    decision = Practice("artichokes", 2, "harvest", position=position).decision(0)
    easy, gentle = ({bot.choose(decision)["card"] for _ in range(30)} for bot in (Easy(), Gentle()))
    assert (easy, gentle) == ({"carrot"}, {"carrot", "corn", "leek"})


def sketched(hand, phase="play", garden=()):
    position = {
        **{"turn": 0, "phase": phase, "garden": list(garden), "garden_deck": []},
        **{"hands": [hand, [A, "corn"]], "decks": [[A, "peas"] * 2, [A, "corn"] * 2]},
        **{"discards": [[], []]},
    }
    return sketch_of(Practice("artichokes", 2, "sketched", position=position).decision(0))[0]


def test_a_search_with_no_budget_still_sees_a_long_turn_to_its_end():
    root = sketched([A] * 3 + ["onion"] * 2, "harvest", ["onion"])
    short, whole = (search(value.learned(), root, budget)[root] for budget in (0, BUDGET))
    assert short == pytest.approx(whole)


def test_a_huge_hand_does_not_make_a_huge_search():
    root = sketched([A] * 8 + ["beet", "leek", "potato", "pepper", "onion", "broccoli"] * 6)
    assert len(search(value.learned(), root, BUDGET)) < 4 * LIMIT
