"""Names in Redis. Keys that one script touches share a hash tag, and so a cluster slot."""

from zlib import crc32

SHARDS = 64

ENTRIES_CHANNEL = "potager:entries"  # "<match id> <entry>", for the feeds
WAKE_CHANNEL = "potager:wake"  # a shard whose outbox has work due soon
SIGN_OUT_CHANNEL = "potager:sign-out"  # a device whose feeds must close
RENAMED_CHANNEL = "potager:renamed"  # a player whose name must be read again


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


def log(match: str) -> str:
    return of("log", match)


def packed(match: str) -> str:
    return of("packed", match)


def outbox(shard: int) -> str:
    return sharded(shard, "outbox")
