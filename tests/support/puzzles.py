"""The weeks of puzzles that are checked. `make puzzles` asks for many more."""

import os

from bots.contract import decision_before
from projections.scripting import rehearse

WEEKS = [f"week {number}" for number in range(int(os.environ.get("PUZZLE_WEEKS", 8)))]


def set_up(puzzle):
    """The solver's first decision."""
    history = rehearse(puzzle.plan)
    assert list(history.match.questions) == [puzzle.seat]
    return decision_before(history.seq + 1, puzzle.seat, history.seen_by(puzzle.seat))
