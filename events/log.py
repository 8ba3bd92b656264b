"""The store: one Redis stream a match, one entry an action."""

import bz2
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import inf
from time import time
from typing import Any, NamedTuple

from redis import Redis, RedisCluster

from events import keys
from events.entry import Entry
from events.outbox import POLL, Marker
from events.replicas import confirm

# Lua does not roll back, so the check comes first and the writes last. Comparing the last entry
# itself, not only the length, also stops a writer whose cache outlived a restore or a failover.
APPEND = """
local log, outbox = KEYS[1], KEYS[2]
if KEYS[3] and redis.call('HEXISTS', KEYS[3], ARGV[8]) == 0 then return 0 end
local last = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
if (last and last[2][2] or '') ~= ARGV[1] then return 0 end

redis.call('XADD', log, ARGV[2], 'entry', ARGV[3])
if #ARGV > 8 then redis.call('ZADD', outbox, 'LT', unpack(ARGV, 9)) end
redis.call('PUBLISH', ARGV[4], ARGV[5] .. ' ' .. ARGV[3])
if ARGV[6] ~= '' then redis.call('PUBLISH', ARGV[6], ARGV[7]) end
return 1
"""

PACK = "redis.call('SET', KEYS[1], ARGV[1]) redis.call('DEL', KEYS[2])"


class Proviso(NamedTuple):
    """A field that a hash must have, or an append does nothing."""

    key: str
    field: str


class Log:
    def __init__(self, redis: Redis, replicas: int = 0) -> None:
        self._redis, self._replicas = redis, replicas
        self._clustered = isinstance(redis, RedisCluster)
        self._append = redis.register_script(APPEND)
        self._pack = redis.register_script(PACK)

    def append(
        self,
        match: str,
        last: Entry | None,
        entry: Entry,
        work: Mapping[str, float],
        proviso: Proviso | None = None,
    ) -> bool:
        """Add an entry after `last`, with markers for the work that it makes due, or do nothing.

        Under `appendfsync always` Redis answers only once all of it is on disk.
        """
        if proviso and self._clustered:  # where a script reaches one slot only
            return bool(self._redis.hexists(*proviso)) and self.append(match, last, entry, work)
        shard = keys.shard(match)
        names = [keys.log(match), keys.outbox(shard), *([proviso.key] if proviso else ())]
        soon = min(work.values(), default=inf) < time() + POLL
        args: list[Any] = [
            *(last.raw if last else b"", f"{entry.seq}-0", entry.raw),
            *(keys.ENTRIES_CHANNEL, match, keys.WAKE_CHANNEL if soon else "", shard),
            proviso.field if proviso else "",
        ]
        for kind, due in work.items():
            args += due, str(Marker(match, kind))
        if not self._append(names, args):
            return False
        self.confirm(match, entry)
        return True

    def confirm(self, match: str, entry: Entry) -> None:
        """Wait until the replicas, if any are asked for, hold an entry that is in the log."""
        if not self._replicas:
            return
        id = f"{entry.seq}-0"
        if self._redis.exists(keys.packed(match)):
            confirm(self._redis, self._replicas, ("EXISTS", keys.packed(match)), bool)
        else:
            read = ("XRANGE", keys.log(match), id, id)
            confirm(self._redis, self._replicas, read, lambda found: _raws(found) == [entry.raw])

    def read(
        self, match: str, first: int = 1, last: int | None = None, limit: int | None = None
    ) -> list[Entry]:
        end = "+" if last is None else f"{last}-0"
        raws = _raws(self._redis.xrange(keys.log(match), f"{first}-0", end, limit))
        return [Entry.parse(raw) for raw in raws or self._packed(match)[first - 1 : last][:limit]]

    def last(self, match: str) -> Entry | None:
        raws = _raws(self._redis.xrevrange(keys.log(match), count=1)) or self._packed(match)
        return Entry.parse(raws[-1]) if raws else None

    def lengths(self, matches: Sequence[str]) -> list[int]:
        """The length of each match's stream: 0 once it has been packed."""
        pipeline = self._redis.pipeline(transaction=False)
        for match in matches:
            pipeline.xlen(keys.log(match))
        return pipeline.execute()

    def matches(self) -> Iterator[str]:
        """The id of every match, in no order, and perhaps more than once."""
        # Streams first: a match that is packed meanwhile then turns up in the second pass.
        for kind in ("log", "packed"):
            for key in self._redis.scan_iter(f"potager:{{p??}}:{kind}:*", count=1000):
                yield key.decode().rpartition(":")[2]

    def pack(self, match: str, entries: Sequence[Entry]) -> None:
        """Keep the whole log of a match that has ended as one compressed value, not a stream."""
        blob = bz2.compress(b"\n".join(entry.raw for entry in entries))
        self._pack([keys.packed(match), keys.log(match)], [blob])

    def _packed(self, match: str) -> Sequence[bytes]:
        blob = self._redis.get(keys.packed(match))
        return _unpack(blob) if blob else ()


@lru_cache(maxsize=32)
def _unpack(blob: bytes) -> Sequence[bytes]:
    return bz2.decompress(blob).split(b"\n")


def _raws(reply: Any) -> list[bytes]:
    return [fields[b"entry"] for _, fields in reply]
