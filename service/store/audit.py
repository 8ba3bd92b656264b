"""What the host has done. It only grows, and holds ids but none of a player's own words."""

from typing import Any, NamedTuple

import orjson

from events import keys
from service.store.repository import Repository

TRAIL = keys.shared("audit")


class Deed(NamedTuple):
    at: str
    by: str  # the user of the machine
    action: str
    subject: str  # the id of a player, a match or a report
    detail: str
    reason: str


class Audit(Repository):
    def add(self, deed: Deed) -> None:
        with self._writing(TRAIL) as redis:
            redis.rpush(TRAIL, orjson.dumps(deed._asdict()))

    def all(self) -> list[Deed]:
        """Oldest first."""
        stored: Any = self._redis.lrange(TRAIL, 0, -1)
        return [Deed(**orjson.loads(deed)) for deed in stored]
