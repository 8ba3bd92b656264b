"""What a game may offer beyond its rules. `bots/<id>/kit.py` holds it as `KIT`.

Every part may be left out, and so may the folder. The service then does without that part.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, NamedTuple

from bots.contract import Appraiser, Bot, Decision, Reader, Uniform
from bots.puzzles import Puzzles
from bots.words import Words
from games.commands import Plan
from games.contract import Action, Json, Seat, Table
from games.match import Match
from projections.history import History

LEVELS = ("gentle", "easy", "normal", "hard")
FEATURES = ("notebook", "review", "forks", "fresh_deal", "hints", "lesson", "puzzles")
STAND_IN = "easy"  # the level that plays for a person, and for a bot that fails
DIGITS = 4  # to which a review's figures are rounded


class Notebook(Reader):
    """What follows for certain from one viewer's history."""

    keys: ClassVar[Mapping[str, Json]]  # a JSON Schema for each key that a page may have

    @abstractmethod
    def page(self, table: Any, odds: bool) -> Json:
        """`table` is the viewer's own, after the last entry read. A key left out is null."""

    @staticmethod
    def is_allowed(options: Json) -> bool:
        """Whether a match with these options is played with the notebook."""
        return True


class Review(NamedTuple):
    chart: Callable[[History], Json]  # of a round that has ended, up to its last move
    judge: Appraiser  # gives a second opinion on each move, in chances of winning


# Given a round so far and its plan, the plan of another round that looked the same to the seat.
# It returns None if it finds none.
Redeal = Callable[[History, Seat, Plan, Random], Plan | None]


class Forks(NamedTuple):
    """Playing on from a move, or from the start of a turn, when the table must be a position."""

    turn_event: str  # the stored name of the event with which a turn starts
    redeal: Redeal | None = None


class Hint(NamedTuple):
    action: Action
    why: Words


class Rung(NamedTuple):
    """One step of quick play."""

    level: str  # of its bots
    title: Words | None = None
    options: Json | None = None


class Encoding(NamedTuple):
    """The game as numbers, for `bots.environments`.

    Seats count clockwise from the observer, also in an action's `target`.
    """

    actions: Callable[[int, Json], list[Action]]  # every action, given the seats and options
    reader: type[Reader]  # of all that a seat knows and a spectator does not
    observe: Callable[[Match, Any], list[float]]  # given what a spectator knows, and that reader


def count_each(kinds: Iterable[object], items: Sequence[object]) -> list[float]:
    """Part of an observation: how many of the items are of each kind."""
    return list(map(items.count, kinds))


@dataclass(frozen=True)
class Kit:
    # The bots that a seat can be given: some of LEVELS, with STAND_IN among them.
    levels: Mapping[str, Bot] = field(default_factory=lambda: {STAND_IN: Uniform()})
    ladder: Sequence[Rung] = ()  # easiest first; by default, a rung for each level
    # Each level's fixed skill on the programs' ladder, from `python -m benchmarks.marks`.
    marks: Mapping[str, float] = field(default_factory=dict)
    notebook: type[Notebook] | None = None
    review: Review | None = None
    forks: Forks | None = None
    hint: Callable[[Decision], Hint] | None = None
    lesson: Plan | None = None  # a match with a script, in which the learner is "me"
    puzzles: Puzzles | None = None
    encoding: Encoding | None = None
    # For `bots.lookahead`: endless tables, with all cards up, that agree with what a seat has seen.
    imagine: Callable[[Decision], Iterator[Table]] | None = None

    @property
    def features(self) -> list[str]:
        redeal = self.forks and self.forks.redeal
        parts = self.notebook, self.review, self.forks, redeal, self.hint, self.lesson, self.puzzles
        return [name for name, part in zip(FEATURES, parts, strict=True) if part]

    def bot(self, level: str) -> Bot:
        """A stored match may have a level that the game has since lost. The stand-in plays it."""
        return self.levels.get(level, self.levels[STAND_IN])
