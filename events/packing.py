"""The whole log of a match that has ended, as one compressed value."""

import bz2
from collections.abc import Iterable, Sequence
from io import BytesIO
from threading import Lock

from cachetools import LRUCache, cached

from events.entry import Entry
from events.pausing import pausing

CACHED_BYTES = 8 * 2**20


def pack(entries: Iterable[Entry]) -> bytes:
    return bz2.compress(b"\n".join(entry.raw for entry in entries))


def _size(raws: Sequence[bytes]) -> int:
    """A log that is bigger than the cache stays in it alone, since one request reads it often."""
    return min(sum(map(len, raws)), CACHED_BYTES)


@cached(LRUCache(CACHED_BYTES, _size), lock=Lock())  # the threads that send notices share it
def unpack(blob: bytes) -> Sequence[bytes]:
    """Each entry as it was stored."""
    with bz2.open(BytesIO(blob)) as lines:
        return [line.removesuffix(b"\n") for line in pausing(lines)]
