"""How a game describes the JSON that it takes. The service makes schemas from these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Choice:
    choices: Sequence[str]


@dataclass(frozen=True)
class Integer:
    low: int | None = None
    high: int | None = None


@dataclass(frozen=True)
class Flag:
    pass


@dataclass(frozen=True)
class ListOf:
    item: "Shape"
    least: int = 0
    most: int = 100


@dataclass(frozen=True)
class Subset:
    """One or more of the choices, in any order."""

    choices: Sequence[str]


@dataclass(frozen=True)
class Maybe:
    item: "Shape"


@dataclass(frozen=True)
class Record:
    required: Mapping[str, "Shape"] = field(default_factory=dict)
    optional: Mapping[str, "Shape"] = field(default_factory=dict)
    ignored: Sequence[str] = ()


Shape = Choice | Integer | Flag | ListOf | Subset | Maybe | Record


@dataclass(frozen=True)
class Option:
    shape: Shape
    default: object
    # One that came after the game's first release is stored only where it is given, so that
    # earlier logs and records still read as the rules would write them.
    added: bool = False
