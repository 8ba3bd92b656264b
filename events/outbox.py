"""Work that entries have made due: a sorted set of markers a shard, scored by due time.

A marker is written with its entry and stays until the work is done, so no crash loses work.
"""

from collections.abc import Mapping
from itertools import chain
from typing import Any, NamedTuple

from redis import Redis

from events import keys

POLL = 1.0  # seconds between the dispatcher's looks; work due sooner than that wakes it

# A lease only moves the marker into the future. If its task is lost, it comes due again.
LEASE = """
local outbox, now, leases = KEYS[1], tonumber(ARGV[1]), {}
for i = 3, #ARGV, 2 do leases[ARGV[i]] = tonumber(ARGV[i + 1]) end
local due = redis.call('ZRANGEBYSCORE', outbox, '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])
for _, marker in ipairs(due) do
  local seconds = leases[string.match(marker, ':([^:]+)')] or 1
  redis.call('ZADD', outbox, string.format('%.3f', now + seconds), marker)
end
return {due, redis.call('ZRANGE', outbox, 0, 0, 'WITHSCORES')[2] or 'inf'}
"""

SETTLE = """
local log, outbox = KEYS[1], KEYS[2]
redis.call('HDEL', KEYS[3], ARGV[1])
if redis.call('XLEN', log) > tonumber(ARGV[2]) then return 0 end
if ARGV[3] == '' then
  redis.call('ZREM', outbox, ARGV[1])
else
  redis.call('ZADD', outbox, ARGV[3], ARGV[1])
  redis.call('PUBLISH', ARGV[4], ARGV[5])
end
return 1
"""

# Another task may have done the work meanwhile, and then nothing would ever clear the count.
BLAME = """
if not redis.call('ZSCORE', KEYS[1], ARGV[1]) then return 0 end
return redis.call('HINCRBY', KEYS[2], ARGV[1], 1)
"""


class Marker(NamedTuple):
    match: str
    kind: str

    def __str__(self) -> str:
        return f"{self.match}:{self.kind}"

    @classmethod
    def parse(cls, text: str) -> "Marker":
        return cls(*text.split(":", 1))


class Outbox:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._lease = redis.register_script(LEASE)
        self._settle = redis.register_script(SETTLE)
        self._blame = redis.register_script(BLAME)

    def add(self, marker: Marker, due: float) -> None:
        """Ask for work that no entry made due. A marker that is there already stays as it is."""
        shard = keys.shard(marker.match)
        self._redis.zadd(keys.outbox(shard), {str(marker): due}, nx=True)
        self._redis.publish(keys.WAKE_CHANNEL, shard)

    def next_due(self) -> dict[int, float]:
        """When each shard that has markers next needs a look."""
        pipeline = self._redis.pipeline(transaction=False)
        for shard in range(keys.SHARDS):
            pipeline.zrange(keys.outbox(shard), 0, 0, withscores=True)
        return {shard: first[0][1] for shard, first in enumerate(pipeline.execute()) if first}

    def lease(
        self, shard: int, now: float, seconds: Mapping[str, float], limit: int = 100
    ) -> tuple[list[Marker], float]:
        """The markers now due, each set aside for its kind's seconds, and when the next is due."""
        args: list[Any] = [now, limit, *chain.from_iterable(seconds.items())]
        due, next_due = self._lease([keys.outbox(shard)], args)
        return [Marker.parse(marker.decode()) for marker in due], float(next_due)

    def settle(self, marker: Marker, seq: int, again: float | None = None) -> bool:
        """Drop a marker, or set it for later, unless the log has grown past `seq`."""
        shard = keys.shard(marker.match)
        args: list[Any] = [str(marker), seq, again or "", keys.WAKE_CHANNEL, shard]
        names = [keys.log(marker.match), keys.outbox(shard), _failures(shard)]
        return bool(self._settle(names, args))

    def postpone(self, marker: Marker, due: float) -> None:
        self._redis.zadd(keys.outbox(keys.shard(marker.match)), {str(marker): due}, xx=True)

    def blame(self, marker: Marker) -> int:
        """Count a failure. Returns how many there have been in a row."""
        shard = keys.shard(marker.match)
        return int(self._blame([keys.outbox(shard), _failures(shard)], [str(marker)]))

    def forgive(self, marker: Marker) -> None:
        self._redis.hdel(_failures(keys.shard(marker.match)), str(marker))

    def failing(self) -> dict[Marker, int]:
        """The work whose last try failed, with its failures in a row."""
        pipeline = self._redis.pipeline(transaction=False)
        for shard in range(keys.SHARDS):
            pipeline.hgetall(_failures(shard))
        counts = chain.from_iterable(found.items() for found in pipeline.execute())
        return {Marker.parse(marker.decode()): int(count) for marker, count in counts}


def _failures(shard: int) -> str:
    return keys.sharded(shard, "failures")
