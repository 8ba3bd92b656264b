"""What a bot is, and all that it is given."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol, Self, TypeVar

from games.contract import Action, Json, Seat
from games.match import Match
from projections.history import fold


class Reader(ABC):
    """Something worked out from one viewer's history, an entry at a time."""

    def __init__(self, seat: Seat | None) -> None:
        self.seat = seat  # None for a spectator
        self.seq = 0

    @abstractmethod
    def read(self, entry: Json) -> None: ...

    def catch_up(self, history: Iterable[Json]) -> Self:
        """Read those of the entries that are new."""
        for entry in history:
            if entry["seq"] > self.seq:
                self.seq = entry["seq"]
                self.read(entry)
        return self


class _Fold(Reader):
    def __init__(self, seat: Seat | None) -> None:
        super().__init__(seat)
        self.match = Match()

    def read(self, entry: Json) -> None:
        fold(self.match, entry)


R = TypeVar("R", bound=Reader)


@dataclass
class Decision:
    seat: Seat
    history: list[Json]  # the match's first entry and this round's, as the seat saw them
    actions: list[Action]  # every legal action
    random: Random = field(default_factory=Random)  # never the match's seed
    # A cache. Pass the same one to the seat's next decision, and no entry is read twice.
    readers: dict[type[Reader], Any] = field(default_factory=dict, repr=False)

    def read(self, kind: type[R]) -> R:
        if kind not in self.readers:
            self.readers[kind] = kind(self.seat)
        reader: R = self.readers[kind]
        return reader.catch_up(self.history)

    @property
    def match(self) -> Match:
        """The history, folded. Cards that the seat cannot see lie face down."""
        return self.read(_Fold).match

    @property
    def table(self) -> Json:
        """The `table` of the seat's view."""
        assert self.match.table
        return self.match.table.shown()


def decision_before(
    seq: int, seat: Seat, seen: list[Json], readers: dict[type[Reader], Any] | None = None
) -> Decision:
    """What a seat faced just before an entry, from its history. Its dice depend on `seq` alone."""
    before = [entry for entry in seen if entry["seq"] < seq]
    decision = Decision(seat, before, [], Random(seq), {} if readers is None else readers)
    decision.actions = decision.match.game.legal(decision.match.table, seat)
    return decision


class Bot(Protocol):
    def choose(self, decision: Decision) -> Action: ...


class Appraiser(ABC):
    """A bot that puts a value on every legal action, and takes the best."""

    @abstractmethod
    def values(self, decision: Decision) -> list[float]:
        """One for each of `decision.actions`, in their order."""

    def choose(self, decision: Decision) -> Action:
        if len(decision.actions) == 1:
            return decision.actions[0]
        values = self.values(decision)
        enough = max(values) - 1e-9
        best = [a for a, value in zip(decision.actions, values, strict=True) if value >= enough]
        return decision.random.choice(best)


class Uniform:
    """Any legal action, each as likely as the next."""

    def choose(self, decision: Decision) -> Action:
        return decision.random.choice(decision.actions)
