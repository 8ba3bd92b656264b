"""Players and their devices. Each device holds a token, of which only a hash is kept."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping
from itertools import chain
from time import time
from typing import Any, NamedTuple, Self

import orjson
from redis import Redis

from events import keys
from events.entry import iso
from games.contract import Json
from projections.programs import is_program, new_player_id
from service.store.repository import Repository
from service.validation.names import shown

DEVICE = "device:"
SINCE, BANNED = "since", "banned"  # fields of a player's hash, each a time
CACHED_NAMES = 10_000
NAME_SECONDS = 30  # cached names are read again this often, in case a published rename was lost
LABEL_LENGTH = 200
DELETING_SECONDS = 60  # after which a deletion that has not finished counts as cut short

UPDATE = """
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
for i = 1, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end
return 1
"""


class Caller(NamedTuple):
    player: str
    device: str

    @classmethod
    def of(cls, token: str) -> Self:
        """Whom a token claims to be. Only `Players.authenticate` knows if it is."""
        return cls(token.partition(".")[0], digest(token))


def token_of(player: str, device_key: str) -> str:
    """It names its player, so that one look-up finds and checks it."""
    return f"{player}.{device_key}"


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def key(player: str) -> str:
    return keys.of("player", player)


def _deleting(player: str) -> str:
    return keys.of("deleting", player)


def update(redis: Redis, player: str, fields: Mapping[str, str | bytes]) -> bool:
    """Set fields of a player's hash, unless they were deleted while the request was under way."""
    return bool(redis.register_script(UPDATE)([key(player)], list(chain(*fields.items()))))


class Players(Repository):
    def __init__(self, redis: Redis, replicas: int = 0) -> None:
        super().__init__(redis, replicas)
        self._channels = keys.channels(redis)
        self._names: dict[str, str] | None = None
        self._names_until = 0.0

    def create(self, name: str, label: str = "", *, program: bool = False) -> tuple[str, str]:
        """A new player's id, and the token of their first device."""
        player = new_player_id(program=program)
        self.create_without_device(player, name)
        return player, self.add_device(player, label)

    def create_without_device(self, player: str, name: str) -> None:
        with self._writing(key(player)) as redis:
            redis.hset(key(player), mapping={"name": name, SINCE: iso(time())})

    def rename(self, player: str, name: str) -> None:
        with self._writing(key(player)) as redis:
            update(redis, player, {"name": name})
            self._announce_rename(redis, player)

    def begin_deleting(self, player: str) -> None:
        with self._writing(key(player)) as redis:
            redis.set(_deleting(player), "", ex=DELETING_SECONDS)

    def is_staying(self, player: str) -> bool:
        """False from the moment that their deletion begins."""
        return not self._redis.exists(_deleting(player)) and bool(self._redis.exists(key(player)))

    def delete(self, player: str) -> None:
        devices = self.devices(player)
        with self._writing(key(player)) as redis:
            redis.delete(key(player), _deleting(player))
            self._announce_rename(redis, player)
        self.close_feeds(devices)

    def close_feeds(self, devices: Iterable[Json]) -> None:
        for device in devices:
            self._redis.publish(self._channels.sign_out, device["id"])

    def names(self, players: Iterable[str | None]) -> dict[str, str]:
        """Names by id, as they are shown. A player who has deleted their data has none."""
        if self._names and (len(self._names) >= CACHED_NAMES or time() > self._names_until):
            self.reset_name_cache(enabled=True)
        # Taken before the read, so that a rename during the read discards what we add.
        cache = {} if self._names is None else self._names
        names = {player: cache.get(player) for player in players if player}
        if wanted := [player for player, name in names.items() if name is None]:
            pipeline = self._redis.pipeline(transaction=False)
            for player in wanted:
                pipeline.hget(key(player), "name")
            for player, name in zip(wanted, pipeline.execute(), strict=True):
                if name:
                    names[player] = cache[player] = shown(name.decode(), program=is_program(player))
        return {player: name for player, name in names.items() if name}

    def programs(self, players: Iterable[str | None]) -> set[str]:
        """Those that are programs, deleted or not. It reads nothing."""
        return {player for player in players if player and is_program(player)}

    def reset_name_cache(self, *, enabled: bool) -> None:
        """Only a process that is listening for renames may cache names."""
        self._names, self._names_until = {} if enabled else None, time() + NAME_SECONDS

    def _announce_rename(self, redis: Redis, player: str) -> None:
        redis.publish(self._channels.renamed, player)
        self.reset_name_cache(enabled=self._names is not None)

    def add_device(self, player: str, label: str = "", device_key: str = "") -> str:
        token = token_of(player, device_key or secrets.token_urlsafe(24))
        about = orjson.dumps({"label": label[:LABEL_LENGTH], "added_at": iso(time())})
        with self._writing(key(player)) as redis:
            update(redis, player, {DEVICE + digest(token): about})
        return token

    def authenticate(self, token: str) -> Caller | None:
        caller = Caller.of(token)
        return caller if caller.player.isalnum() and self.is_signed_in(caller) else None

    def is_signed_in(self, caller: Caller) -> bool:
        """Every way in ends here, so this is where a ban holds."""
        is_known, is_banned = self._standing(caller)
        return is_known and not is_banned

    def is_shut_out(self, token: str) -> bool:
        """Whether only a ban stands in this token's way."""
        caller = Caller.of(token)
        return caller.player.isalnum() and all(self._standing(caller))

    def _standing(self, caller: Caller) -> tuple[bool, bool]:
        stored: Any = self._redis.hmget(key(caller.player), [DEVICE + caller.device, BANNED])
        return bool(stored[0]), bool(stored[1])

    def devices(self, player: str) -> list[Json]:
        stored: Any = self._redis.hgetall(key(player))
        devices = [
            {"id": field.decode().removeprefix(DEVICE), **orjson.loads(about)}
            for field, about in stored.items()
            if field.startswith(DEVICE.encode())
        ]
        return sorted(devices, key=lambda device: str(device["added_at"]))

    def revoke(self, player: str, device: str) -> bool:
        with self._writing(key(player)) as redis:
            if revoked := bool(redis.hdel(key(player), DEVICE + device)):
                redis.publish(self._channels.sign_out, device)
        return revoked
