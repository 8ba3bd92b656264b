"""Offers of a rematch: who has said yes or no at each table, and who has been asked."""

from contextlib import suppress
from time import time
from typing import Any, NamedTuple

from redis import ResponseError

from events import keys
from events.outbox import Marker
from service.store.matches import new_id
from service.store.repository import Repository

YES, NO = "yes", "no"
LAPSE_SECONDS = 7 * 86400  # from an offer's first answer, so that an old yes starts nobody's clock

# The last yes names the new match, and asks the outbox to start it. From then on no answer
# changes, so there is only ever one.
ANSWER = """
local offer, outbox = KEYS[1], KEYS[2]
local player, answer, people, lapse, new_match, marker, now = unpack(ARGV)
if redis.call('HEXISTS', offer, 'match') == 1 then return end
redis.call('HSET', offer, player, answer)
if redis.call('TTL', offer) < 0 then redis.call('EXPIRE', offer, lapse) end

local agreed = 0
for _, each in ipairs(redis.call('HVALS', offer)) do
  if each == 'yes' then agreed = agreed + 1 end
end
if agreed == 0 then redis.call('DEL', offer) end
if agreed == tonumber(people) then
  redis.call('HSET', offer, 'match', new_match)
  redis.call('PERSIST', offer)
  redis.call('ZADD', outbox, now, marker)
end
"""


class Offer(NamedTuple):
    answers: dict[str, str]  # by player
    new_match: str | None  # once everyone has agreed

    @property
    def is_open(self) -> bool:
        """False once it has lapsed, been withdrawn or been taken up."""
        return bool(self.answers) and not self.new_match


def _offer(match: str) -> str:
    return keys.of("rematch", match)


def _offered(player: str) -> str:
    return keys.of("rematches", player)


def _parse(stored: Any) -> Offer:
    answers = {field.decode(): value.decode() for field, value in stored.items()}
    return Offer(answers, answers.pop("match", None))


class Rematches(Repository):
    def get(self, match: str) -> Offer:
        return _parse(self._redis.hgetall(_offer(match)))

    def get_all(self, matches: list[str]) -> list[Offer]:
        pipeline = self._redis.pipeline(transaction=False)
        for match in matches:
            pipeline.hgetall(_offer(match))
        return [_parse(stored) for stored in pipeline.execute()]

    def answer(self, match: str, player: str, answer: str, people: int) -> None:
        marker = Marker(match, "rematch")
        names = [_offer(match), keys.outbox(marker.shard)]
        args = (player, answer, people, LAPSE_SECONDS, new_id(), str(marker), time())
        self._run(ANSWER, names, *args)
        self._redis.publish(keys.channels(self._redis).of_match(match), keys.TOPICS)

    def drop(self, match: str) -> None:
        with self._writing(key := _offer(match)) as redis:
            redis.delete(key)

    def offer_to(self, player: str, match: str) -> None:
        """Call it after the yes, since a list drops whatever is not an open offer."""
        self._list(player, [match])
        self.offered_to(player)  # tidies the list even of a player who never looks at it

    def offered_to(self, player: str) -> list[str]:
        """The open offers in a player's list, from which the others are removed."""
        listed = {match.decode() for match in self._redis.sscan_iter(_offered(player))}
        still_open = self._open(listed)
        if closed := listed - still_open:
            with suppress(ResponseError):  # a store that cannot write can still be read
                self._redis.srem(_offered(player), *closed)
                if made_anew := self._open(closed):  # just before it was removed
                    self._list(player, list(made_anew))
        return sorted(still_open)

    def _open(self, matches: set[str]) -> set[str]:
        offers = zip(matches, self.get_all(list(matches)), strict=True)
        return {match for match, offer in offers if offer.is_open}

    def _list(self, player: str, matches: list[str]) -> None:
        with self._writing(key := _offered(player)) as redis:
            redis.sadd(key, *matches)
            redis.expire(key, LAPSE_SECONDS)
