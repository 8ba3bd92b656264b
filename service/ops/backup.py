"""A backup is gzipped JSON lines, one a key, so it moves between versions and kinds of store.

Nothing is paused. Each key is read in one step, and whatever points to something is copied before
it: first the rest, then the logs, then the players. So no copy points past the end of another.
"""

import gzip
import zlib
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path
from time import time
from typing import IO, Any, NamedTuple

import orjson
from redis import Redis

from events import keys
from events.entry import iso
from service.settings import CannotStart
from service.store.clocks import ALIVE, GAP
from service.store.connection import FORMAT, refuse_newer

ANY = "potager:{p??}:"
LOGS, PACKED, PLAYERS = (f"{ANY}{kind}:*" for kind in ("log", "packed", "player"))
PROJECTIONS = (f"{ANY}directory:*", f"{ANY}ratings:*")  # rebuilt, so not copied
RESULTS = f"{ANY}result:*"  # a cache, so not copied
RESTORING = keys.shared("restoring")
BATCH = 200


class Kind(NamedTuple):
    read: Callable[[Any, bytes], object]
    write: Callable[[Any, bytes, Any], object]


KINDS = {
    "string": Kind(lambda to, key: to.get(key), lambda to, key, value: to.set(key, value)),
    "hash": Kind(
        lambda to, key: to.hgetall(key), lambda to, key, pairs: to.hset(key, mapping=dict(pairs))
    ),
    "list": Kind(lambda to, key: to.lrange(key, 0, -1), lambda to, key, all: to.rpush(key, *all)),
    "set": Kind(lambda to, key: to.smembers(key), lambda to, key, all: to.sadd(key, *all)),
    "zset": Kind(
        lambda to, key: to.zrange(key, 0, -1, withscores=True, score_cast_func=bytes),
        lambda to, key, pairs: to.zadd(key, dict(pairs)),
    ),
    "stream": Kind(
        lambda to, key: to.xrange(key),
        lambda to, key, entries: [to.xadd(key, dict(fields), id) for id, fields in entries],
    ),
}


def save(redis: Redis, file: IO[bytes], advance: Callable[[], None] = lambda: None) -> None:
    with gzip.open(file, "wb", compresslevel=6) as lines:
        lines.write(orjson.dumps({"potager_backup": FORMAT, "at": iso(time())}) + b"\n")
        for batch in _batches(_keys(redis)):
            for row in _rows(redis, batch):
                lines.write(orjson.dumps(_text(row)) + b"\n")
                advance()


def _keys(redis: Redis) -> Iterator[bytes]:
    last = (LOGS, PACKED, PLAYERS)
    for key in redis.scan_iter(f"{ANY}*", 1000):
        name = key.decode("latin-1")
        if not any(fnmatchcase(name, pattern) for pattern in (*last, *PROJECTIONS, RESULTS)):
            yield key
    # A match that is packed meanwhile leaves the first of these and turns up in the second.
    for pattern in last:
        yield from redis.scan_iter(pattern, 1000)


def _rows(redis: Redis, batch: list[bytes]) -> Iterator[list[Any]]:
    pipeline = redis.pipeline(transaction=False)
    for key in batch:
        pipeline.type(key)
    found = zip(batch, pipeline.execute(), strict=True)
    kinds = {key: kind for key, kind in found if kind != b"none"}
    for key, kind in kinds.items():
        pipeline.pexpiretime(key)  # type: ignore[arg-type]
        KINDS[kind.decode()].read(pipeline, key)
    replies = pipeline.execute()
    for key, expires, value in zip(kinds, replies[::2], replies[1::2], strict=True):
        if value or value == b"":
            yield [key, kinds[key], expires, value]


def count(path: Path) -> int:
    """Read a backup through, so that a damaged one is refused before anything is written."""
    return sum(1 for _ in _read(path))


def restore(redis: Redis, path: Path, advance: Callable[[], None] = lambda: None) -> None:
    """Fill an empty store. It counts as half restored until `finish`."""
    alive: Any = redis.get(ALIVE)
    if not redis.exists(RESTORING):
        if any(next(redis.scan_iter(each, 1000), None) for each in (LOGS, PACKED, PLAYERS)):
            raise CannotStart("This store has players or matches. Restore into an empty one.")
        if alive and time() - float(alive) < GAP:
            raise CannotStart("Potager is running on this store. Stop it first.")
    redis.set(RESTORING, 1)
    for key in redis.scan_iter(f"{ANY}*", 1000):
        if key != RESTORING.encode():
            redis.delete(key)
    for batch in _batches(_read(path)):
        pipeline = redis.pipeline(transaction=False)
        for key, kind, expires, value in batch:
            pipeline.delete(key)  # a scan may have met it twice
            if fnmatchcase(name := key.decode("latin-1"), PACKED):
                pipeline.delete(keys.log(name.rpartition(":")[2]))
            KINDS[kind.decode()].write(pipeline, key, value)
            if expires > 0:
                pipeline.pexpireat(key, expires)
            advance()
        pipeline.execute()


def finish(redis: Redis) -> None:
    redis.delete(RESTORING)


def refuse_half_restored(redis: Redis) -> None:
    if redis.exists(RESTORING):
        raise CannotStart("A restore into this store did not finish. Run potager restore again.")


def _read(path: Path) -> Iterator[list[Any]]:
    try:
        with gzip.open(path) as lines:
            refuse_newer("This backup", orjson.loads(lines.readline())["potager_backup"])
            for line in lines:
                key, kind, expires, value = _bytes(orjson.loads(line))
                if kind.decode() not in KINDS or not fnmatchcase(key.decode("latin-1"), f"{ANY}*"):
                    raise ValueError(kind)
                yield [key, kind, int(expires), value]
    except (OSError, EOFError, zlib.error, ValueError, KeyError, TypeError, AttributeError):
        raise CannotStart(f"{path} is damaged, or is not a backup of Potager.") from None


def _text(value: Any) -> Any:
    """Latin-1 takes each byte to one character and back."""
    if isinstance(value, bytes):
        return value.decode("latin-1")
    if isinstance(value, dict):
        value = list(value.items())
    return [_text(each) for each in value] if isinstance(value, list | tuple | set) else value


def _bytes(value: Any) -> Any:
    if isinstance(value, str):
        return value.encode("latin-1")
    return [_bytes(each) for each in value] if isinstance(value, list) else value


def _batches(items: Iterable[Any]) -> Iterator[list[Any]]:
    remaining = iter(items)
    while batch := list(islice(remaining, BATCH)):
        yield batch
