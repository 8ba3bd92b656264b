"""Sharing a queue's workers fairly: nobody's tasks take more than a few of them at once."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from time import time
from typing import NamedTuple

from events import keys
from service.store.players import digest
from service.store.repository import Repository

# Tasks that are turned away come back this far apart, so a thousand cost no more than ten.
GAP_SECONDS = 0.25

TAKE = """
local running, next_try = KEYS[1], KEYS[2]
local token, now, most, seconds, gap = unpack(ARGV)
redis.call('ZREMRANGEBYSCORE', running, '-inf', now)
if redis.call('ZCARD', running) < tonumber(most) then
  redis.call('ZADD', running, now + seconds, token)
  redis.call('EXPIRE', running, seconds)
  return false
end
local later = math.max(now, redis.call('GET', next_try) or 0) + gap
redis.call('SET', next_try, string.format('%.3f', later), 'EX', math.ceil(later - now))
return string.format('%.3f', later)
"""


class Share(NamedTuple):
    name: str
    most: int  # tasks at once
    seconds: int  # after which one that has not ended counts as lost


class Shares(Repository):
    @contextmanager
    def take(self, share: Share, owner: str) -> Iterator[float | None]:
        """Gives None if the owner's task may run now, and otherwise when to try again."""
        running, token = keys.of(f"share:{share.name}", digest(owner)), secrets.token_hex(8)
        later = self._redis.register_script(TAKE)(
            [running, f"{running}:next"], [token, time(), share.most, share.seconds, GAP_SECONDS]
        )
        try:
            yield later and float(later)
        finally:
            if not later:
                self._redis.zrem(running, token)
