"""The store: one Redis stream a match, one entry an action."""

from collections.abc import Iterator, Mapping
from itertools import chain
from time import time
from typing import Any

from redis import Redis

from events import keys
from events.entry import Entry
from events.outbox import POLL, Marker

# Lua does not roll back, so the check comes first and the writes last. Comparing the last entry
# itself, not only the length, also stops a writer whose cache outlived a restore or a failover.
APPEND = """
local log, outbox = KEYS[1], KEYS[2]
local last = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
if (last and last[2][2] or '') ~= ARGV[1] then return 0 end

redis.call('XADD', log, ARGV[2], 'entry', ARGV[3])
if #ARGV > 7 then redis.call('ZADD', outbox, 'LT', unpack(ARGV, 8)) end
redis.call('PUBLISH', ARGV[4], ARGV[5] .. ' ' .. ARGV[3])
if ARGV[6] ~= '' then redis.call('PUBLISH', ARGV[6], ARGV[7]) end
return 1
"""


class Log:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._append = redis.register_script(APPEND)

    def append(
        self, match: str, last: Entry | None, entry: Entry, work: Mapping[str, float]
    ) -> bool:
        """Add an entry after `last`, with markers for the work that it makes due, or do nothing.

        Under `appendfsync always` Redis answers only once all of it is on disk.
        """
        shard = keys.shard(match)
        soon = any(due < time() + POLL for due in work.values())
        markers = ((due, str(Marker(match, kind))) for kind, due in work.items())
        args: list[Any] = [
            *(last.raw if last else b"", f"{entry.seq}-0", entry.raw),
            *(keys.ENTRIES_CHANNEL, match, keys.WAKE_CHANNEL if soon else "", shard),
            *chain.from_iterable(markers),
        ]
        return bool(self._append([keys.log(match), keys.outbox(shard)], args))

    def read(
        self, match: str, first: int = 1, last: int | None = None, limit: int | None = None
    ) -> list[Entry]:
        end = "+" if last is None else f"{last}-0"
        return _entries(self._redis.xrange(keys.log(match), f"{first}-0", end, limit))

    def last(self, match: str) -> Entry | None:
        return next(iter(_entries(self._redis.xrevrange(keys.log(match), count=1))), None)

    def matches(self) -> Iterator[str]:
        """The id of every match, in no order, and perhaps more than once."""
        for key in self._redis.scan_iter("potager:{p??}:log:*", count=1000):
            yield key.decode().rpartition(":")[2]


def _entries(reply: Any) -> list[Entry]:
    return [Entry.parse(fields[b"entry"]) for _, fields in reply]
