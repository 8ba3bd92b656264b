"""What has been said at each table."""

from time import time
from typing import Any

import orjson

from events import keys
from games.contract import Json
from service.store import players
from service.store.repository import Repository

KEPT = 200  # messages a table
# A field of a player's hash: until when they are taken to be deleting their data.
ERASING_UNTIL, ERASING_SECONDS = "chat-erasing-until", 60

# A sorted set, not a stream: a stream only marks what is deleted, and keeps its text.
# A press that has made a message already gets that one back.
ADD = """
local messages, count = KEYS[1], KEYS[2]
local message, press, kept = unpack(ARGV)
if press ~= '' then
  for _, stored in ipairs(redis.call('ZRANGE', messages, 0, -1)) do
    if string.find(stored, '"press":"' .. press .. '"', 1, true) then return stored end
  end
end
local number = redis.call('INCR', count)
local stored = number .. ' ' .. message
redis.call('ZADD', messages, number, stored)
redis.call('ZREMRANGEBYSCORE', messages, '-inf', number - tonumber(kept))
return stored
"""


def _messages(match: str) -> str:
    return keys.of("chat", match)


def _count(match: str) -> str:
    return keys.of("chat-count", match)


def _tables(player: str) -> str:
    """Where a player has spoken, which may be a table that they have since left."""
    return keys.of("chatted", player)


def _parse(stored: bytes) -> Json:
    number, _, message = stored.partition(b" ")
    return {"id": int(number), **orjson.loads(message)}


class Chats(Repository):
    def add(self, match: str, player: str, text: str, at: str, press: str = "") -> Json | None:
        """None if the player is deleting their data, or has done so."""
        with self._writing(_tables(player)) as redis:
            redis.sadd(_tables(player), match)
        press = press and players.digest(f"{player} {press}")
        message = orjson.dumps({"at": at, "player": player, "text": text, "press": press})
        stored = self._run(ADD, [_messages(match), _count(match)], message, press, KEPT)
        # Asked after the write: a deletion that begins any later will find the message itself.
        if self._is_erasing(player):
            self._erase(match, player)
            return None
        self._announce(match)
        return _parse(stored)

    def after(self, match: str, id: int) -> list[Json]:
        stored: Any = self._redis.zrangebyscore(_messages(match), f"({id}", "+inf")
        return [_parse(message) for message in stored]

    def counts(self, matches: list[str]) -> list[tuple[int, int]]:
        """For each table, how many messages have been written and how many are kept."""
        pipeline = self._redis.pipeline(transaction=False)
        for match in matches:
            pipeline.get(_count(match))
            pipeline.zcard(_messages(match))
        counts = [int(count or 0) for count in pipeline.execute()]
        return list(zip(counts[::2], counts[1::2], strict=True))

    def get(self, match: str, id: int) -> Json | None:
        stored: Any = self._redis.zrangebyscore(_messages(match), id, id)
        return _parse(stored[0]) if stored else None

    def erase(self, match: str, id: int) -> None:
        with self._writing(key := _messages(match)) as redis:
            redis.zremrangebyscore(key, id, id)
        self._announce(match)

    def drop(self, match: str) -> None:
        with self._writing(key := _messages(match)) as redis:
            redis.delete(key, _count(match))

    def forget(self, player: str) -> None:
        """Remove all that a player has said, and whatever they are saying at this moment."""
        with self._writing(players.key(player)) as redis:
            players.update(redis, player, {ERASING_UNTIL: str(time() + ERASING_SECONDS)})
        for match in self._redis.sscan_iter(_tables(player)):
            self._erase(match.decode(), player)

    def _is_erasing(self, player: str) -> bool:
        stored: Any = self._redis.hmget(players.key(player), ["name", ERASING_UNTIL])
        name, until = stored
        return not name or float(until or 0) > time()

    def _erase(self, match: str, player: str) -> None:
        with self._writing(key := _messages(match)) as redis:
            stored: Any = redis.zrange(key, 0, -1)
            if own := [message for message in stored if _parse(message)["player"] == player]:
                redis.zrem(key, *own)
        with self._writing(_tables(player)) as redis:
            redis.srem(_tables(player), match)
        self._announce(match)

    def _announce(self, match: str) -> None:
        self._redis.publish(keys.channels(self._redis).of_match(match), keys.TOPICS)
