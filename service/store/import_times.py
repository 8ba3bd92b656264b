"""When each record was imported. Its log cannot say, since that keeps the record's own times."""

from time import time
from typing import Any

from events import keys
from events.entry import iso
from service.store.repository import Repository


def _key(match: str) -> str:
    return keys.of("imported-at", match)


class ImportTimes(Repository):
    def note(self, match: str) -> None:
        with self._writing(key := _key(match)) as redis:
            redis.set(key, iso(time()), nx=True)

    def get(self, match: str) -> str | None:
        """None for one that an earlier release imported."""
        stored: Any = self._redis.get(_key(match))
        return stored.decode() if stored else None

    def drop(self, match: str) -> None:
        with self._writing(key := _key(match)) as redis:
            redis.delete(key)
