"""Limits on how much one player or one address may do. They hold across web processes."""

from math import ceil
from time import time
from typing import Any, NamedTuple

from redis import Redis

from events import keys
from projections.directory import Directory
from service.store.repository import Repository
from service.validation.problems import Problem, Reason

COUNT = """
local used = redis.call('INCR', KEYS[1])
if used == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return {used, redis.call('TTL', KEYS[1])}
"""

# Gives the seconds until there is room, or nothing if the request is counted.
HOLD = """
local request, now, seconds, most = unpack(ARGV)
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - seconds)
if redis.call('ZSCORE', KEYS[1], request) then return end
if redis.call('ZCARD', KEYS[1]) >= tonumber(most) then
  return math.ceil(redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] + seconds - now)
end
redis.call('ZADD', KEYS[1], now, request)
redis.call('EXPIRE', KEYS[1], seconds)
"""


class Rate(NamedTuple):
    name: str
    most: int
    seconds: int


Charge = tuple[Rate, str]  # and whom it is counted for

NEW_PLAYERS = Rate("players", 300, 3600)  # an address: room for several classes behind one
NEW_MATCHES = Rate("matches", 120, 3600)  # a player
SEAT_CHANGES = Rate("seats", 60, 60)  # a player: joining, leaving and the like add to a log

LIVE_MATCHES = 200  # that one player has opened or sits in, and that have not ended
BOT_MATCHES = 200  # of bots alone, in play at once
BOT_MATCHES_A_PLAYER = 20


class Limits(Repository):
    def __init__(self, redis: Redis, directory: Directory, enabled: bool) -> None:
        super().__init__(redis)
        self._directory, self.enabled = directory, enabled
        self._count = redis.register_script(COUNT)
        self._hold = redis.register_script(HOLD)

    def spend(self, rate: Rate, who: str) -> None:
        if self.enabled:
            used, left = self._count([keys.of(f"rate:{rate.name}", who)], [rate.seconds])
            if used > rate.most:
                raise too_many(max(left, 1))

    def refuse_if_spent(self, rate: Rate, who: str) -> None:
        """As `spend`, but it counts nothing."""
        key = keys.of(f"rate:{rate.name}", who)
        used: Any = self._redis.get(key) if self.enabled else None
        if used and int(used) >= rate.most:
            left: Any = self._redis.ttl(key)
            raise too_many(max(left, 1))

    def reset(self, rate: Rate, who: str) -> None:
        self._redis.delete(keys.of(f"rate:{rate.name}", who))

    def hold(self, request: str, charges: list[Charge]) -> None:
        """As `spend`, but all or none, once for each request, and so that it can be released."""
        for rate, who in charges if self.enabled else ():
            if wait := self._hold([_held(rate, who)], [request, time(), rate.seconds, rate.most]):
                self.release(request, charges)
                raise too_many(wait)

    def release(self, request: str, charges: list[Charge]) -> None:
        for rate, who in charges:
            self._redis.zrem(_held(rate, who), request)

    def leave_room(self, listed: str, most: int) -> None:
        """Refuse to add to one of the directory's lists if it is full."""
        if self.enabled and self._directory.count(listed) >= most:
            raise Problem(
                429,
                "too_many_matches",
                "Too many matches are going on at once. Finish or cancel one first.",
                retry_after=60,
            )


def _held(rate: Rate, who: str) -> str:
    return keys.of(f"held:{rate.name}", who)


def too_many(seconds: int) -> Problem:
    wait = _try_again(seconds)
    return Problem(429, "rate_limited", wait.text, retry_after=seconds, count=wait.params["count"])


def _try_again(seconds: int) -> Reason:
    """Rounded up, in a unit that suits the wait."""
    minutes, hours = ceil(seconds / 60), ceil(seconds / 3600)
    if seconds <= 60:
        return Reason("That is too many for now. Try again in %(count)s s.", count=seconds)
    if minutes <= 120:
        return Reason("That is too many for now. Try again in %(count)s minutes.", count=minutes)
    return Reason("That is too many for now. Try again in %(count)s hours.", count=hours)
