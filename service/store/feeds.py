"""How many feeds one client has open, over all web processes."""

import os
import secrets
from collections import Counter
from contextlib import suppress
from time import time
from typing import Any

from redis import Redis, ResponseError

from events import keys
from service.store.limits import too_many
from service.store.repository import Repository

FEEDS_A_PLAYER = 50
FEEDS_AN_ADDRESS = 1000  # for those with no token: a school may watch from one address
REPORT_SECONDS = 30  # how long a process's count stands, so that a killed one's lapses


class OpenFeeds(Repository):
    def __init__(self, redis: Redis, limited: bool) -> None:
        super().__init__(redis)
        self._limited = limited
        self._server = secrets.token_hex(4)
        self._open: Counter[str] = Counter()
        self._changed: set[str] = set()

    @property
    def _process(self) -> bytes:
        """A web server's processes are forked after this is built."""
        return f"{self._server}:{os.getpid()}".encode()

    def check(self, client: str, most: int) -> None:
        if self._limited:
            stored: Any = self._redis.hgetall(keys.of("feeds", client))
            reports = [report.split() for who, report in stored.items() if who != self._process]
            elsewhere = sum(int(count) for count, until in reports if float(until) > time())
            if elsewhere + self._open[client] >= most:
                raise too_many(10)

    def count(self, client: str, change: int) -> None:
        """Does no I/O, so that a socket's callback may call it. `report` tells the others."""
        if self._limited:
            self._open[client] += change
            self._changed.add(client)
            if not self._open[client]:
                del self._open[client]

    def report(self, *, everyone: bool = False) -> None:
        clients, self._changed = self._changed | set(self._open if everyone else ()), set()
        if clients:
            pipeline = self._redis.pipeline(transaction=False)
            for client in clients:
                key = keys.of("feeds", client)
                report = f"{self._open[client]} {time() + REPORT_SECONDS}"
                pipeline.hset(key, self._process, report)
                pipeline.expire(key, REPORT_SECONDS)
            with suppress(ResponseError):  # a store that cannot write can still serve feeds
                pipeline.execute()
