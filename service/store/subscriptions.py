"""Where a player has asked to be told."""

import re
from dataclasses import asdict, dataclass, replace
from typing import Any

import orjson

from events import keys
from service.store.players import digest
from service.store.repository import Repository

EMAIL, PUSH, WEBHOOK = CHANNELS = ("email", "push", "webhook")
YOUR_TURN, TIME_IS_SHORT, MATCH_OVER = FIRST_KINDS = ("your_turn", "time_is_short", "match_over")
STOOD_IN, REMATCH_OFFERED = "stood_in", "rematch_offered"
CHALLENGED, CHALLENGE_DECLINED, CHALLENGE_LAPSED = CHALLENGE_KINDS = (
    "challenged",
    "challenge_declined",
    "challenge_lapsed",
)
SECOND_KINDS = (*FIRST_KINDS, STOOD_IN, REMATCH_OFFERED)
KINDS = (*SECOND_KINDS, *CHALLENGE_KINDS)

FORMAT = 3
# All the kinds that each older format knew. The first was stored with no number.
OLDER_KINDS = {1: FIRST_KINDS, 2: SECOND_KINDS}
_CHAT = re.compile(r"https://((\w+\.)?discord(app)?\.com|hooks\.slack\.com)/", re.IGNORECASE)

# Compare and set, so that a worker noting a failure cannot bring back what was just removed.
CHANGE = """
if redis.call('HGET', KEYS[1], ARGV[1]) ~= ARGV[2] then return 0 end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
return 1
"""

REMOVE = """
if redis.call('HDEL', KEYS[1], ARGV[1]) == 0 then return 0 end
redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
return 1
"""


@dataclass(frozen=True)
class Subscription:
    id: str
    channel: str
    kinds: list[str]
    language: str
    added_at: str
    url: str | None = None  # email has none: it follows the player's confirmed address
    secret: str | None = None  # a webhook is signed with it
    keys: dict[str, str] | None = None  # a push is encrypted for them
    device: str | None = None  # a push ends with its device
    failing: bool = False

    @property
    def receiver(self) -> str:
        """The same for every subscription that the player makes to one place."""
        return EMAIL if self.channel == EMAIL else digest(self.device or self.url or "")


def _key(player: str) -> str:
    return keys.of("subscriptions", player)


def _removed(player: str) -> str:
    return keys.of("unsubscribed", player)


def _lapsed(player: str) -> str:
    return keys.of("lapsed-pushes", player)


def _stored(subscription: Subscription) -> bytes:
    return orjson.dumps({"v": FORMAT, **asdict(subscription)})


def _parse(stored: bytes | str) -> Subscription:
    fields = orjson.loads(stored)
    # A person who took every kind gets the newer ones too. A program might not know them.
    took_all = set(fields["kinds"]) == set(OLDER_KINDS.get(fields.pop("v", 1), KINDS))
    if took_all and (fields["channel"] != WEBHOOK or _CHAT.match(fields["url"])):
        fields["kinds"] = list(KINDS)
    return Subscription(**fields)


class Subscriptions(Repository):
    def of(self, player: str) -> list[Subscription]:
        stored: Any = self._redis.hvals(_key(player))
        return sorted(map(_parse, stored), key=lambda subscription: subscription.added_at)

    def get(self, player: str, id: str) -> Subscription | None:
        stored: Any = self._redis.hget(_key(player), id)
        return _parse(stored) if stored else None

    def put(self, player: str, subscription: Subscription) -> None:
        with self._writing(key := _key(player)) as redis:
            redis.hset(key, subscription.id, _stored(subscription))
            redis.hdel(_lapsed(player), subscription.receiver)

    def change(self, player: str, id: str, **changes: Any) -> Subscription | None:
        while stored := self._redis.hget(_key(player), id):
            changed = replace(_parse(stored), **changes)
            if self._run(CHANGE, [_key(player)], id, stored, _stored(changed)):
                return changed
        return None

    def remove(self, player: str, id: str) -> bool:
        """Its receiver is remembered, since links that name it are still about."""
        held = self.get(player, id)
        return bool(held and self._run(REMOVE, [_key(player), _removed(player)], id, held.receiver))

    def former_receiver(self, player: str, id: str) -> str | None:
        stored: Any = self._redis.hget(_removed(player), id)
        return stored.decode() if stored else None

    def lapse(self, player: str, push: Subscription) -> None:
        """Remove a push whose endpoint is gone, but keep it in case its browser gets another."""
        if self.remove(player, push.id):
            with self._writing(key := _lapsed(player)) as redis:
                redis.hset(key, push.receiver, _stored(push))

    def lapsed(self, player: str, device: str) -> Subscription | None:
        stored: Any = self._redis.hget(_lapsed(player), digest(device))
        return _parse(stored) if stored else None

    def drop_lapsed(self, player: str, receiver: str) -> None:
        with self._writing(key := _lapsed(player)) as redis:
            redis.hdel(key, receiver)

    def forget(self, player: str) -> None:
        with self._writing(key := _key(player)) as redis:
            redis.delete(key, _removed(player), _lapsed(player))
