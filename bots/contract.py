"""What a bot is, and all that it is given."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Protocol

from games.contract import Action, Json, Seat
from games.match import Match
from projections.history import fold


@dataclass
class Decision:
    seat: Seat
    history: list[Json]  # the match's first entry and this round's, as the seat saw them
    actions: list[Action]  # every legal action
    random: Random = field(default_factory=Random)  # never the match's seed

    @cached_property
    def match(self) -> Match:
        """The history, folded. Cards that the seat cannot see lie face down."""
        match = Match()
        for entry in self.history:
            fold(match, entry)
        return match


class Bot(Protocol):
    def choose(self, decision: Decision) -> Action: ...
