"""`make puzzles` runs these over thousands of puzzles."""

import pytest

from bots.herbalism.puzzles import NameTheCure
from games.herbalism.table import PAIRS
from tests.support.puzzles import WEEKS, set_up
from tests.support.solvers import herbalism as solver


@pytest.mark.parametrize("week", WEEKS)
def test_one_pair_is_left_it_takes_several_clues_and_the_solution_names_them(week):
    turns = []
    for puzzle in NameTheCure().week(week):
        start = set_up(puzzle)
        left = solver.pairs_after_each_clue(start.history, puzzle.seat)
        *_, (pair,) = left.values()
        before = [set(PAIRS), *left.values()]
        steps = [(seq, was - now) for was, (seq, now) in zip(before, left.items(), strict=False)]
        steps = [step for step in steps if step[1]]
        assert len([seq for seq, _ in steps if seq > 1]) >= 2

        solution = NameTheCure().solution(start)
        assert solution["pair"] == pair
        assert [(step["seq"], set(step["pairs"])) for step in solution["steps"]] == steps
        right = [action for action in start.actions if NameTheCure().is_right(start, action)]
        assert right == [{"type": "cure", "pair": pair}]
        turns.append(start.table["turns"])
    assert turns == sorted(turns)
    assert turns[0] < turns[-1]
