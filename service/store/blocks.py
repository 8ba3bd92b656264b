"""Whom each player keeps away: those that they have blocked, and who may not challenge them."""

from typing import Any

from events import keys
from service.store import players
from service.store.repository import Repository

ANYONE, RIVALS, NOBODY = CHALLENGERS = ("anyone", "rivals", "nobody")


def _made(player: str) -> str:
    return keys.of("blocks", player)


def _received(player: str) -> str:
    return keys.of("blocked-by", player)


class Blocks(Repository):
    """A block is noted on both sides, so that it can be erased with either player.

    Only the blocker's side counts. The other is written first and removed last.
    """

    def add(self, player: str, other: str) -> None:
        for key, member in ((_received(other), player), (_made(player), other)):
            with self._writing(key) as redis:
                redis.sadd(key, member)

    def remove(self, player: str, other: str) -> None:
        for key, member in ((_made(player), other), (_received(other), player)):
            with self._writing(key) as redis:
                redis.srem(key, member)

    def of(self, player: str) -> set[str]:
        """Those whom the player has blocked."""
        return self._members(_made(player))

    def between(self, player: str, others: list[str]) -> bool:
        """Whether the player has blocked any of these, or any of them the player."""
        pipeline = self._redis.pipeline(transaction=False)
        for other in others:
            pipeline.sismember(_made(player), other)
            pipeline.sismember(_made(other), player)
        return any(pipeline.execute())

    def challengers(self, player: str) -> str:
        stored: Any = self._redis.hget(players.key(player), "challengers")
        return stored.decode() if stored else ANYONE

    def set_challengers(self, player: str, allowed: str) -> None:
        """In the player's own hash, so that it goes with them."""
        with self._writing(players.key(player)) as redis:
            players.update(redis, player, {"challengers": allowed})

    def forget(self, player: str) -> None:
        for other in self.of(player):
            self.remove(player, other)
        for other in self._members(_received(player)):
            self.remove(other, player)

    def _members(self, key: str) -> set[str]:
        return {member.decode() for member in self._redis.sscan_iter(key)}
