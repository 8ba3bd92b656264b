"""The private marks that players add to their notebooks, round by round."""

from collections.abc import Callable
from time import time
from typing import Any

import orjson

from events import keys
from service.store.repository import Repository

MARKED_MATCHES = 100  # a player's; the marks of older ones are dropped
MARKED_ROUNDS = 20  # of one match, likewise

RoundMarks = dict[str, str]

SET_IF_UNCHANGED = """
if (redis.call('HGET', KEYS[1], ARGV[1]) or '') ~= ARGV[2] then return 0 end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
return 1
"""


def _key(player: str) -> str:
    return keys.of("notes", player)


def _rounds(stored: bytes | None) -> dict[str, RoundMarks]:
    notes = orjson.loads(stored) if stored else {"rounds": {}}
    # An earlier release kept only one round.
    return notes["rounds"] if "rounds" in notes else {str(notes["round"]): notes["marks"]}


class Marks(Repository):
    def get(self, player: str, match: str, round: int) -> RoundMarks:
        stored: Any = self._redis.hget(_key(player), match)
        return _rounds(stored).get(str(round), {})

    def update(
        self, player: str, match: str, round: int, change: Callable[[RoundMarks], RoundMarks]
    ) -> RoundMarks:
        """Atomic: if another write comes between, `change` is called again on what that left."""
        key = _key(player)
        while True:
            stored: Any = self._redis.hget(key, match)
            rounds = _rounds(stored)
            marks = change(rounds.pop(str(round), {}))
            kept = [*rounds.items(), (str(round), marks)][-MARKED_ROUNDS:]
            notes = orjson.dumps({"rounds": dict(kept), "at": time()})
            if self._run(SET_IF_UNCHANGED, [key], match, stored or "", notes):
                break
        if not stored:
            self._drop_oldest(key)
        return marks

    def _drop_oldest(self, key: str) -> None:
        stored: Any = self._redis.hgetall(key)
        by_age = sorted(stored, key=lambda match: orjson.loads(stored[match])["at"])
        if oldest := by_age[:-MARKED_MATCHES]:
            with self._writing(key) as redis:
                redis.hdel(key, *oldest)

    def forget(self, player: str) -> None:
        with self._writing(key := _key(player)) as redis:
            redis.delete(key)
