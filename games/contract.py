"""What a game is: a table that events change, and rules that turn actions into events."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Final, Generic, Literal, Self, TypeVar

from games.chance import Chance
from games.shapes import Option, Record

Seat = int
Json = dict[str, Any]
Action = dict[str, Any]

V = TypeVar("V")

# An event's field that only its `seen_by` are told. In anyone else's copy it is None.
Secret = Annotated[V | None, "secret"]

Audience = Sequence[Seat] | Literal["everyone", "service"]
EVERYONE: Final = "everyone"
NOBODY: Final = ()  # until the round has ended and is replayed with all cards up
SERVICE: Final = "service"  # never served at all


class Refusal(Exception):
    """An action or a position that the rules forbid. Its text is the rule."""


def require(condition: object, rule: str) -> None:
    if not condition:
        raise Refusal(rule)


@dataclass(slots=True)
class Event(ABC):
    """An outcome. Applying one takes no decision and throws no dice."""

    on_table: ClassVar[bool] = True  # whether it is applied to the table, not the match

    seen_by: Audience = field(default=NOBODY, kw_only=True)

    @abstractmethod
    def apply(self, state: Any, /) -> None: ...


# Rules yield events one at a time, and each is applied before the rule goes on.
Events = Iterator[Event]


class Table(ABC):
    """One round as one viewer knows it. The true table is that of a viewer who sees all."""

    over = False

    @abstractmethod
    def waiting_for(self) -> list[Seat]: ...

    @abstractmethod
    def shown(self) -> Json:
        """The `table` of a view."""

    @abstractmethod
    def copy(self) -> Self:
        """A table to which events can be applied without changing this one."""


@dataclass(frozen=True, slots=True)
class Opening:
    """Who starts a round, and the tied seats if it is a playoff."""

    starter: Seat = 0
    playoff: Sequence[Seat] = ()


@dataclass(frozen=True, slots=True)
class Tally:
    """What a round comes to. With `winners` the match is over; else `opening` comes next."""

    scores: list[int]
    points: list[Json]
    winners: list[Seat]
    opening: Opening


def leaders(scores: Sequence[int]) -> list[Seat]:
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


T = TypeVar("T", bound=Table)


class Game(ABC, Generic[T]):
    """A game's rules. All that is asked about one seat works on that seat's own table."""

    id: ClassVar[str]
    title: ClassVar[str]
    version: ClassVar[int]  # raised by any fix that changes what is legal or what comes of it
    seats: ClassVar[range]
    options: ClassVar[Mapping[str, Option]]
    actions: ClassVar[Mapping[str, Record]]
    position: ClassVar[Record]
    events: ClassVar[Sequence[type[Event]]]

    @abstractmethod
    def table(self, seats: int, options: Json) -> T:
        """An empty table."""

    @abstractmethod
    def deal(self, table: T, opening: Opening, chance: Chance) -> Events: ...

    @abstractmethod
    def arrange(self, table: T, position: Json) -> Events:
        """Lay out a position instead of a deal, or refuse it."""

    @abstractmethod
    def candidates(self, table: T, seat: Seat) -> Iterable[Action]:
        """Every action that might be legal, once each. `check` has the last word."""

    @abstractmethod
    def check(self, table: T, seat: Seat, action: Action) -> None:
        """Refuse the action of a seat that is being asked, unless it is legal."""

    @abstractmethod
    def decide(self, table: T, seat: Seat, action: Action, chance: Chance) -> Events:
        """What comes of a legal action."""

    @abstractmethod
    def tally(self, table: T, scores: Sequence[int], round: int, options: Json) -> Tally: ...

    @abstractmethod
    def secrets(self, table: T, seat: Seat, action: Action) -> Mapping[str, Audience]:
        """The fields of an action about to be taken that only some seats are told."""

    @abstractmethod
    def is_response(self, table: T) -> bool:
        """Whether the table is waiting for seats to choose cards to hand over."""

    def tidy(self, action: Action) -> Action:
        """The form in which a prompt would list this action."""
        return action

    def barred(self, table: T, seat: Seat) -> list[Json]:
        """What the seat might try but may not, each as part of an `action` and its `rule`."""
        return []

    def legal(self, table: T, seat: Seat) -> list[Action]:
        return [a for a in self.candidates(table, seat) if not self.objection(table, seat, a)]

    def objection(self, table: T, seat: Seat, action: Action) -> str | None:
        try:
            self.check(table, seat, action)
        except Refusal as refusal:
            return str(refusal)
        return None
