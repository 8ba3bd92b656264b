"""The event store: one Redis stream a match, one entry an action."""

from collections.abc import Iterator, Mapping, Sequence
from math import inf
from time import time
from typing import Any

from redis import Redis

from events import keys, packing
from events.entry import Entry
from events.outbox import POLL_SECONDS, Marker
from events.pausing import pausing
from events.replicas import Unconfirmed, replicated

# Optimistic concurrency: the entry goes in only if the log still ends as its writer saw it.
# Comparing the last entry itself, not just the length, also stops a writer whose cache is older
# than a restore or a failover. Lua does not roll back, so the check comes before any write.
APPEND = """
local log, outbox, leases = KEYS[1], KEYS[2], KEYS[3]
local expected, channel, entry_count, marker_count = unpack(ARGV, 1, 4)
local markers = 5 + 2 * entry_count
local news = markers + 2 * marker_count

local last = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
if (last and last[2][2] or '') ~= expected then return 0 end

for i = 5, markers - 1, 2 do
  local id, entry = ARGV[i], ARGV[i + 1]
  redis.call('XADD', log, id, 'entry', entry)
  redis.call('PUBLISH', channel, entry)
end
for i = markers, news - 1, 2 do
  local marker, due = ARGV[i], ARGV[i + 1]
  redis.call('ZADD', outbox, 'LT', due, marker) -- a marker that is due sooner keeps its time
  redis.call('HDEL', leases, marker) -- a running task has not seen this entry, so cannot settle
end
for i = news, #ARGV, 2 do redis.call('PUBLISH', ARGV[i], ARGV[i + 1]) end
return 1
"""

PACK = """
local blob, log, tombstone = KEYS[1], KEYS[2], KEYS[3]
if redis.call('EXISTS', tombstone) == 1 then return end
redis.call('SET', blob, ARGV[1])
redis.call('DEL', log)
"""

# An append that is under way fails, since the log no longer ends as its writer saw it.
REMOVE = """
local blob, log, tombstone, outbox = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local marker, due, channel, removed = unpack(ARGV)
redis.call('SET', tombstone, 1)
redis.call('UNLINK', blob, log)
redis.call('ZADD', outbox, due, marker)
redis.call('PUBLISH', channel, removed)
"""

PAGE = 500  # entries in one reply, which holds up Redis and every other request of the process


class Log:
    def __init__(self, redis: Redis, replicas: int = 0, prefix: str = "") -> None:
        """With a `prefix` for its keys it stores another kind of aggregate, such as tournaments."""
        self._redis, self._replicas, self._prefix = redis, replicas, prefix
        self._channels = keys.channels(redis)
        self._append = redis.register_script(APPEND)
        self._pack = redis.register_script(PACK)
        self._remove = redis.register_script(REMOVE)

    def append(
        self, match: str, last: Entry | None, entries: Sequence[Entry], work: Mapping[str, float]
    ) -> bool:
        """Add entries after `last`, with markers for the work that they make due, or do nothing.

        Under `appendfsync always` Redis answers only once all of it is on disk.
        """
        shard, channels = keys.shard(match), self._channels
        args: list[Any] = [last.raw if last else b"", channels.of_match(match)]
        args += len(entries), len(work)
        for entry in entries:
            args += f"{entry.seq}-0", entry.raw
        for kind, due in work.items():
            args += str(Marker(match, kind)), due
        for player in {player for entry in entries for player in entry.players}:
            args += channels.of_player(player), match
        if min(work.values(), default=inf) < time() + POLL_SECONDS:
            args += channels.wake, shard
        if not self._append([self._stream(match), keys.outbox(shard), keys.leases(shard)], args):
            return False
        self.confirm(match, entries[-1])
        return True

    def confirm(self, match: str, entry: Entry) -> None:
        """Wait until the replicas, if any are asked for, hold an entry that is in the log."""
        if not self._replicas:
            return
        id = f"{entry.seq}-0"
        with replicated(self._redis, self._replicas, self._stream(match)) as primary:
            found = _raws(primary.xrange(self._stream(match), id, id))
            if found != [entry.raw] and not primary.exists(self._blob(match)):
                raise Unconfirmed("The entry was lost in a failover.")

    def read(
        self, match: str, first: int = 1, last: int | None = None, limit: int | None = None
    ) -> list[Entry]:
        return list(self.scan(match, first, last, limit))

    def scan(
        self, match: str, first: int = 1, last: int | None = None, limit: int | None = None
    ) -> Iterator[Entry]:
        """As `read`, for a caller that need not hold them all at once."""
        if limit is not None:
            last = min(first + limit - 1, last or first + limit)
        return map(Entry.parse, pausing(self._stored(match, first, last)))

    def _stored(self, match: str, first: int, last: int | None) -> Iterator[bytes]:
        end = "+" if last is None else f"{last}-0"
        while raws := _raws(self._redis.xrange(self._stream(match), f"{first}-0", end, PAGE)):
            yield from raws
            first += len(raws)
            if len(raws) < PAGE or (last and first > last):
                return
        yield from self._packed(match)[first - 1 : last]  # it may have been packed meanwhile

    def blobs(self, matches: Sequence[str]) -> list[bytes | None]:
        """For reading many logs: each as it was packed, if it has been, in one round trip."""
        pipeline = self._redis.pipeline(transaction=False)
        for match in matches:
            pipeline.get(self._blob(match))
        return pipeline.execute()

    def whole(self, match: str, blob: bytes | None) -> list[Entry]:
        """All of a log, given what `blobs` found of it."""
        return [Entry.parse(raw) for raw in packing.unpack(blob)] if blob else self.read(match)

    def after(self, match: str, seq: int) -> Iterator[Entry]:
        """The later entries, read a few at a time for as long as they are wanted."""
        while entries := self.read(match, seq + 1, limit=20):
            yield from entries
            seq = entries[-1].seq

    def last(self, match: str) -> Entry | None:
        raws = _raws(self._redis.xrevrange(self._stream(match), count=1)) or self._packed(match)
        return Entry.parse(raws[-1]) if raws else None

    def has(self, match: str) -> bool:
        """It reads no entry, so holds for a log that is damaged too."""
        return bool(self._redis.exists(self._stream(match), self._blob(match)))

    def lengths(self, matches: Sequence[str]) -> list[int]:
        """The length of each match's stream: 0 once it has been packed."""
        pipeline = self._redis.pipeline(transaction=False)
        for match in matches:
            pipeline.xlen(self._stream(match))
        return pipeline.execute()

    def matches(self) -> Iterator[str]:
        """The id of every match, in no order, and perhaps more than once."""
        # Streams first: a match that is packed meanwhile then turns up in the second pass.
        for kind in (f"{self._prefix}log", f"{self._prefix}packed"):
            for key in self._redis.scan_iter(f"potager:{{p??}}:{kind}:*", count=1000):
                yield key.decode().rpartition(":")[2]

    def pack(self, match: str, entries: Sequence[Entry]) -> None:
        """Keep the whole log of a match that has ended as one compressed value, not a stream."""
        self.put_packed(match, packing.pack(entries))

    def put_packed(self, match: str, blob: bytes) -> None:
        with replicated(self._redis, self._replicas, self._blob(match)) as primary:
            self._pack(self._keys(match), [blob], primary)

    def remove(self, match: str, kind: str, due: float) -> None:
        """Delete a whole log, and ask for the work of that kind that clears up after it.

        A tombstone stays, so that work which was under way cannot make the log again.
        """
        marker = Marker(match, kind)
        args: list[Any] = [str(marker), due, self._channels.of_match(match), keys.REMOVED]
        with replicated(self._redis, self._replicas, self._blob(match)) as primary:
            self._remove([*self._keys(match), keys.outbox(marker.shard)], args, primary)

    def removed(self, matches: Sequence[str]) -> list[str]:
        """Those of these matches that have a tombstone."""
        pipeline = self._redis.pipeline(transaction=False)
        for match in matches:
            pipeline.exists(keys.removed(match, self._prefix))
        return [match for match, found in zip(matches, pipeline.execute(), strict=True) if found]

    def _keys(self, id: str) -> list[str]:
        return [self._blob(id), self._stream(id), keys.removed(id, self._prefix)]

    def _stream(self, id: str) -> str:
        return keys.log(id, self._prefix)

    def _blob(self, id: str) -> str:
        return keys.packed(id, self._prefix)

    def _packed(self, match: str) -> Sequence[bytes]:
        blob: Any = self._redis.get(self._blob(match))
        return packing.unpack(blob) if blob else ()


def _raws(reply: Any) -> list[bytes]:
    return [fields[b"entry"] for _, fields in reply]
