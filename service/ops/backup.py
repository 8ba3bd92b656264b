"""A backup has each key's plain value, so it moves between versions and kinds of store.

Nothing is paused. Each key is read in one step, and whatever points to something is copied before
it: first the rest, then the logs, then the players. So no copy points past the end of another.
"""

from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from time import time
from typing import IO, Any, NamedTuple

from redis import Redis

from events import keys
from events.entry import Entry
from events.packing import unpack
from service.ops import backup_file
from service.ops.backup_file import Reader, Row
from service.ops.batches import batches
from service.settings import CannotStart
from service.store.clocks import ALIVE, GAP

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
    def rows() -> Iterator[Row]:
        for batch in batches(_keys(redis), BATCH):
            for row in _rows(redis, batch):
                yield row
                advance()

    backup_file.write(file, rows())


def _keys(redis: Redis) -> Iterator[bytes]:
    last = (LOGS, PACKED, PLAYERS)
    for key in redis.scan_iter(f"{ANY}*", 1000):
        name = key.decode("latin-1")
        if not any(fnmatchcase(name, pattern) for pattern in (*last, *PROJECTIONS, RESULTS)):
            yield key
    # A match that is packed meanwhile leaves the first of these and turns up in the second.
    for pattern in last:
        yield from redis.scan_iter(pattern, 1000)


def _rows(redis: Redis, batch: list[bytes]) -> Iterator[Row]:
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
            yield Row(key, kinds[key].decode(), expires, value)


def check(path: Path, advance: Callable[[], None] = lambda: None) -> tuple[int, bool | None]:
    """Refuse a damaged backup. Else its number of rows, and whether it is whole, if it can tell."""
    rows, count = Reader(path), 0
    with rows.reading():
        for row in rows:
            if row.kind not in KINDS or not fnmatchcase(row.key.decode("latin-1"), f"{ANY}*"):
                raise ValueError(row.kind)
            count += 1
            advance()
    return count, rows.is_whole


def lacks_players(path: Path) -> bool:
    """The sign of a cut in a file with no end, since players come last. Deleted ones look alike."""
    rows, named, found = Reader(path), set[str](), set[str]()
    with rows.reading():
        for key, _, _, value in rows:
            if fnmatchcase(name := key.decode("latin-1"), PLAYERS):
                found.add(name.rpartition(":")[2])
            elif fnmatchcase(name, PACKED):
                named.update(*(Entry.parse(raw).players for raw in unpack(value)))
            elif fnmatchcase(name, LOGS):
                named.update(*(Entry.parse(dict(fields)[b"entry"]).players for _, fields in value))
    return not found or not named <= found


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
    for batch in batches(Reader(path), BATCH):
        pipeline = redis.pipeline(transaction=False)
        for key, kind, expires, value in batch:
            pipeline.delete(key)  # a scan may have met it twice
            if fnmatchcase(name := key.decode("latin-1"), PACKED):
                pipeline.delete(keys.log(name.rpartition(":")[2]))
            KINDS[kind].write(pipeline, key, value)
            if expires > 0:
                pipeline.pexpireat(key, expires)
            advance()
        pipeline.execute()


def finish(redis: Redis) -> None:
    redis.delete(RESTORING)


def refuse_half_restored(redis: Redis) -> None:
    if redis.exists(RESTORING):
        raise CannotStart("A restore into this store did not finish. Run potager restore again.")
