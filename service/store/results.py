"""What workers have worked out for requests that wait. It is a cache: any can be made again."""

from typing import Any

from events import keys
from events.outbox import Marker
from service.store.repository import Repository


def _key(marker: Marker) -> str:
    return keys.of(f"result:{marker.kind}:{marker.detail}", marker.subject)


class Results(Repository):
    def get(self, marker: Marker) -> bytes | None:
        stored: Any = self._redis.get(_key(marker))
        return bytes(stored) if stored is not None else None

    def put(self, marker: Marker, result: bytes, seconds: int) -> None:
        self._redis.set(_key(marker), result, ex=seconds)
