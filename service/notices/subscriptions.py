"""Where a player has asked to be told."""

from dataclasses import dataclass, replace
from typing import Any

import orjson
from redis import Redis

from events import keys

EMAIL, PUSH, WEBHOOK = CHANNELS = ("email", "push", "webhook")

# So that a worker that notes a failure cannot bring back what has just been unsubscribed.
CHANGE = """
if redis.call('HGET', KEYS[1], ARGV[1]) ~= ARGV[2] then return 0 end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
return 1
"""


@dataclass(frozen=True)
class Subscription:
    id: str
    channel: str
    kinds: list[str]
    language: str
    added_at: str
    url: str | None = None  # email has none: it follows the player's confirmed address
    secret: str | None = None  # a webhook is signed with it
    keys: dict[str, str] | None = None  # a push is encrypted for them
    device: str | None = None  # a push ends with its device
    failing: bool = False


class Subscriptions:
    def __init__(self, redis: Redis, player: str) -> None:
        self._redis, self._key = redis, keys.of("subscriptions", player)

    def all(self) -> list[Subscription]:
        stored: Any = self._redis.hvals(self._key)
        return sorted(map(_parse, stored), key=lambda subscription: subscription.added_at)

    def get(self, id: str) -> Subscription | None:
        stored: Any = self._redis.hget(self._key, id)
        return _parse(stored) if stored else None

    def put(self, subscription: Subscription) -> None:
        self._redis.hset(self._key, subscription.id, orjson.dumps(subscription))

    def change(self, id: str, **changes: Any) -> Subscription | None:
        swap = self._redis.register_script(CHANGE)
        while stored := self._redis.hget(self._key, id):
            changed = replace(_parse(stored), **changes)
            if swap([self._key], [id, stored, orjson.dumps(changed)]):
                return changed
        return None

    def remove(self, id: str) -> bool:
        return bool(self._redis.hdel(self._key, id))

    def clear(self) -> None:
        self._redis.delete(self._key)


def _parse(stored: bytes | str) -> Subscription:
    return Subscription(**orjson.loads(stored))
