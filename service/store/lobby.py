"""For "Play a person": whose turn it is to look for a table, and where each player was seated."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import time
from typing import Any, NamedTuple

from redis.exceptions import LockError, LockNotOwnedError

from events import keys
from service.store import players
from service.store.repository import Repository

LOCK_SECONDS = 5  # a process that dies in its turn holds up the others for this long


class Seating(NamedTuple):
    match: str
    at: float


class Lobby(Repository):
    @contextmanager
    def turn(self, game: str) -> Iterator[None]:
        """One at a time, in all processes: two who looked at once would each open a table.

        No append can catch that, since the two would be writing different logs.
        """
        lock = self._redis.lock(keys.of("lobby-lock", game), LOCK_SECONDS, sleep=0.02)
        if not lock.acquire(blocking_timeout=2 * LOCK_SECONDS):
            raise LockError("The lobby is busy.")
        try:
            yield
        finally:
            with suppress(LockNotOwnedError):  # it ran out, at the worst for one table too many
                lock.release()

    def latest(self, player: str, game: str) -> Seating | None:
        stored: Any = self._redis.hget(players.key(player), f"lobby:{game}")
        match, _, at = (stored or b"").decode().partition(" ")
        return Seating(match, float(at)) if match else None

    def note(self, player: str, game: str, match: str) -> None:
        """In the player's own hash, so that it goes with them."""
        with self._writing(players.key(player)) as redis:
            players.update(redis, player, {f"lobby:{game}": f"{match} {time()}"})
