"""`make puzzles` runs these over thousands of puzzles."""

from fractions import Fraction

import pytest

from bots.artichokes.puzzles import WinThisTurn
from tests.support.puzzles import WEEKS, set_up
from tests.support.solvers import artichokes as solver

CLEARLY = Fraction(1, 5) - Fraction(1, 10**9)


@pytest.mark.parametrize("week", WEEKS)
def test_one_line_is_clearly_best_and_it_is_not_the_obvious_one(week):
    puzzles = WinThisTurn().week(week)
    assert puzzles[0].difficulty < puzzles[-1].difficulty
    for puzzle in puzzles:
        start = set_up(puzzle)
        turn, _ = solver.read(start.history, puzzle.seat)
        best, obvious = solver.best(turn), solver.best(turn, solver.greedy)
        assert best >= 0.5
        assert best - obvious >= CLEARLY

        solution, clues = WinThisTurn().solution(start), WinThisTurn().clues(start)
        assert [solution["chance"], solution["obvious_chance"]] == pytest.approx([best, obvious])
        assert (clues["certain"], solver.plain(clues["deck"])) == (best == 1, turn.deck)
        for action in start.actions:
            is_best = solver.after(turn, solver.as_move(action)) == best
            assert WinThisTurn().is_right(start, action) == is_best

        *plays, _ = map(solver.as_move, solution["line"])
        for card in {card for card, _ in plays} - {"harvest"}:
            assert best - solver.best(turn, solver.leaving_out(card)) >= CLEARLY
        for move in plays:
            assert move in solver.moves(turn)
            ((_, turn),) = solver.results(turn, move)
        assert solver.clean_draw(turn) == best
