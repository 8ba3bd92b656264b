"""Whom the host has banned or muted. Each is a field of the player's hash, and goes with them."""

from collections.abc import Iterable
from time import time

from events.entry import iso
from service.store import players
from service.store.players import BANNED
from service.store.repository import Repository

MUTED = "muted"


class Sanctions(Repository):
    def impose(self, player: str, sanction: str) -> None:
        with self._writing(players.key(player)) as redis:
            players.update(redis, player, {sanction: iso(time())})

    def lift(self, player: str, sanction: str) -> None:
        with self._writing(key := players.key(player)) as redis:
            redis.hdel(key, sanction)

    def is_muted(self, player: str) -> bool:
        return bool(self._redis.hexists(players.key(player), MUTED))

    def is_banned(self, player: str) -> bool:
        return bool(self.banned([player]))

    def banned(self, among: Iterable[str]) -> set[str]:
        asked, pipeline = list(among), self._redis.pipeline(transaction=False)
        for player in asked:
            pipeline.hexists(players.key(player), BANNED)
        return {player for player, found in zip(asked, pipeline.execute(), strict=True) if found}
