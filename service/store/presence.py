"""Which programs are online: those that hold their own feed open, on any web process."""

from collections.abc import Collection
from contextlib import suppress
from time import time
from typing import Any

from redis import ResponseError

from events import keys
from service.store.repository import Repository

ONLINE = keys.shared("programs:online")
REPORT_SECONDS = 30  # how long a report stands, so that a killed process's programs lapse


class Presence(Repository):
    def report(self, *, here: Collection[str], gone: Collection[str]) -> None:
        """One that has gone from this process but not from another is back at that one's next."""
        if not (here or gone):
            return
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.zremrangebyscore(ONLINE, "-inf", time())
        if gone:
            pipeline.zrem(ONLINE, *gone)
        if here:
            pipeline.zadd(ONLINE, dict.fromkeys(here, time() + REPORT_SECONDS))
        with suppress(ResponseError):  # a store that cannot write can still serve feeds
            pipeline.execute()

    def online(self) -> list[str]:
        found: Any = self._redis.zrangebyscore(ONLINE, time(), "+inf")
        return [program.decode() for program in found]
