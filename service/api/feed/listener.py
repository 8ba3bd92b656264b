"""A web process's one subscription to Redis. It hears only the channels that it has a use for."""

from collections.abc import Generator, Set
from time import monotonic
from typing import NamedTuple

import gevent
from redis import Redis, RedisError
from redis.client import PubSub

SILENT_SECONDS = 20  # a connection to a machine that has gone is silent, not closed


class News(NamedTuple):
    channel: str
    # None as the channel begins to be heard. Redis keeps nothing that was published before.
    message: bytes | None


class Listener:
    def __init__(self, redis: Redis, always: Set[str]) -> None:
        self._redis, self._always = redis, always
        self._channels: set[str] = set()
        self._pubsub: PubSub | None = None

    def listen(self) -> Generator[News | None]:
        """Yields at least once a second, for as long as the connection works."""
        with self._redis.pubsub() as pubsub:
            pubsub.subscribe(*self._always)
            self._pubsub, last_heard = pubsub, monotonic()
            try:
                self._subscribe(*self._channels)
                while self._pubsub and monotonic() - last_heard < SILENT_SECONDS:
                    if heard := pubsub.get_message(timeout=1):
                        last_heard = monotonic()
                    yield heard and _news(heard["type"], heard["channel"], heard["data"])
            finally:
                self._pubsub = None

    def add(self, channel: str) -> None:
        """Does no I/O itself, so nothing can change under its caller."""
        if channel not in self._channels:
            self._channels.add(channel)
            gevent.spawn(self._subscribe, channel)

    def keep_only(self, channels: Set[str]) -> None:
        """Call every few seconds. It also asks for the sign of life that `listen` needs."""
        unused = self._channels - channels
        self._channels -= unused
        if pubsub := self._pubsub:
            if unused:
                pubsub.unsubscribe(*unused)  # type: ignore[no-untyped-call]
            pubsub.ping()

    def _subscribe(self, *channels: str) -> None:
        try:
            if self._pubsub and channels:
                self._pubsub.subscribe(*channels)
        except RedisError:
            self._pubsub = None  # the next connection subscribes to them all


def _news(kind: str, channel: bytes, data: bytes) -> News | None:
    if kind not in ("message", "subscribe"):
        return None
    return News(channel.decode(), data if kind == "message" else None)
