"""What a game's daily puzzles must supply, and how a week of them is found."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from bots.contract import Decision, decision_before
from events.redaction import redact
from games.commands import Plan
from games.contract import Action, Json, Seat
from projections.history import History
from projections.undo import standing

A_WEEK = 7  # puzzles, each searched for at a level of its own


class Puzzle(NamedTuple):
    plan: Plan  # its script is a first round between bots, up to the puzzle
    seat: Seat
    difficulty: float


class Puzzles(ABC):
    """All but `search` are given only what the solver's seat has seen."""

    @abstractmethod
    def search(self, seed: str, level: int) -> Puzzle | None:
        """Have bots play one round, and give a puzzle if one came up. `level` counts from 0."""

    @abstractmethod
    def clues(self, start: Decision) -> Json:
        """What the solver is told besides the table. It must not hold the answer."""

    @abstractmethod
    def is_over(self, table: Any, moves: list[Action]) -> bool:
        """Whether a try with these moves can be judged. Until then, bots answer as usual."""

    @abstractmethod
    def is_right(self, decision: Decision, action: Action) -> bool:
        """The puzzle is solved if every move of the try is."""

    @abstractmethod
    def solution(self, start: Decision) -> Json: ...

    def find(self, seed: str, level: int) -> Puzzle:
        """The same seed and level always give the same puzzle."""
        searches = (self.search(f"{seed} {level} {number}", level) for number in count())
        return next(filter(None, searches))

    def week(self, seed: str) -> list[Puzzle]:
        """Easiest first."""
        found = (self.find(seed, level) for level in range(A_WEEK))
        return sorted(found, key=lambda puzzle: puzzle.difficulty)

    def verdict(self, history: History, seat: Seat) -> bool | None:
        """Whether the puzzle was solved. None while the try goes on."""
        moves = [action for _, action in _own_moves(history, seat)]
        if not moves or not self.is_over(history.known_to(seat).table, moves):
            return None
        return self.first_mistake(history, seat) is None

    def first_mistake(self, history: History, seat: Seat) -> int | None:
        """The seq of the move with which the try went wrong."""
        seen = history.seen_by(seat)
        for seq, action in _own_moves(history, seat):
            if not self.is_right(decision_before(seq, seat, seen), action):
                return seq
        return None


def _own_moves(history: History, seat: Seat) -> Iterator[tuple[int, Action]]:
    for entry in standing(history.entries):
        if entry.seat == seat and not entry.is_recalled:
            yield entry.seq, redact(entry, seat)["action"]
