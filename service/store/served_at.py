"""The address at which the store was last served, so that a command can make a link to it."""

from typing import Any

from events import keys
from service.store.repository import Repository

SITE = keys.shared("served-at")


class ServedAt(Repository):
    def note(self, site: str) -> None:
        self._redis.set(SITE, site)

    def get(self) -> str | None:
        stored: Any = self._redis.get(SITE)
        return stored.decode() if stored else None
