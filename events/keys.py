"""Names in Redis. Keys that one script touches share a hash tag, and so a cluster slot."""

from typing import NamedTuple
from zlib import crc32

from redis import Redis

SHARDS = 64

TOPICS = b"topics"  # the match's chat or its offer of a rematch has changed
REMOVED = b"removed"


class Channels(NamedTuple):
    match: str  # and its id: each of its entries, TOPICS or REMOVED
    player: str  # and their id: a match in which they have been given a part
    wake: str  # a shard whose outbox has work due soon
    sign_out: str  # a device whose feeds must close
    renamed: str  # a player whose name must be read again

    def of_match(self, id: str) -> str:
        return f"{self.match}:{id}"

    def of_player(self, id: str) -> str:
        return f"{self.player}:{id}"


def channels(redis: Redis) -> Channels:
    """Unlike keys, channels are shared by all of a server's databases, so they carry its number."""
    database = int(redis.get_connection_kwargs().get("db", 0))
    prefix = f"potager:db{database}" if database else "potager"
    return Channels(*(f"{prefix}:{name.replace('_', '-')}" for name in Channels._fields))


def shard(id: str) -> int:
    return crc32(id.encode()) % SHARDS


def sharded(shard: int, name: str) -> str:
    return f"potager:{{p{shard:02}}}:{name}"


def of(kind: str, id: str) -> str:
    """A key that belongs to one match or one player."""
    return sharded(shard(id), f"{kind}:{id}")


def shared(name: str) -> str:
    """A key that belongs to the whole service."""
    return sharded(0, name)


def log(id: str, prefix: str = "") -> str:
    return of(f"{prefix}log", id)


def packed(id: str, prefix: str = "") -> str:
    return of(f"{prefix}packed", id)


def removed(id: str, prefix: str = "") -> str:
    return of(f"{prefix}removed", id)


def outbox(shard: int) -> str:
    return sharded(shard, "outbox")


def leases(shard: int) -> str:
    return sharded(shard, "leases")


def failures(shard: int) -> str:
    return sharded(shard, "failures")
