"""An entry as it is stored: one action with all its outcomes, secrets included."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

import orjson

from games.contract import UNDO, Json, Seat
from games.match import Recalled

FORMAT = 1

# UPCASTERS[n] rewrites an entry of format n as one of format n + 1. The log is never rewritten.
UPCASTERS: dict[int, Callable[[Json], Json]] = {}


class NewerFormat(Exception):
    """Data written by a later release."""


@dataclass(frozen=True, slots=True)
class Entry:
    seq: int
    at: str
    base: int  # the entry that dealt this one's round
    seat: Seat | None
    asked: int | None  # the entry that asked for this move
    action: Json | None
    events: list[Json]
    raw: bytes

    @property
    def undoes(self) -> int | None:
        """The seq of the move that this entry takes back, if it is an undo."""
        return self.action["seq"] if self.action and self.action["type"] == UNDO else None

    @property
    def is_recalled(self) -> bool:
        """Whether it is a move of a script's past."""
        return bool(self.events) and self.events[0]["type"] == Recalled.stored_name

    @classmethod
    def new(cls, **fields: object) -> "Entry":
        # A dataclass is refused: it would be read back as a dict, with its secrets in the open.
        raw = orjson.dumps({"v": FORMAT, **fields}, option=orjson.OPT_PASSTHROUGH_DATACLASS)
        return cls.parse(raw)

    @classmethod
    def parse(cls, raw: bytes) -> "Entry":
        fields = orjson.loads(raw)
        version = fields.pop("v")
        if version > FORMAT:
            raise NewerFormat(f"This log has format {version}; this Potager reads up to {FORMAT}.")
        for step in range(version, FORMAT):
            fields = UPCASTERS[step](fields)
        return cls(**fields, raw=raw)


def iso(seconds: float) -> str:
    moment = datetime.fromtimestamp(seconds, UTC)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def seconds(at: str) -> float:
    return datetime.fromisoformat(at).timestamp()
