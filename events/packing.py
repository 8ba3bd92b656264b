"""The whole log of a match that has ended, as one compressed value."""

import bz2
from collections.abc import Iterable, Sequence
from io import BytesIO

from cachetools import LRUCache

from events.entry import Entry
from events.pausing import pausing

CACHED_BYTES = 8 * 2**20


def pack(entries: Iterable[Entry]) -> bytes:
    return bz2.compress(b"\n".join(entry.raw for entry in entries))


def unpack(blob: bytes) -> Sequence[bytes]:
    """Each entry as it was stored."""
    if (raws := _unpacked.get(blob)) is None:
        with bz2.open(BytesIO(blob)) as lines:
            raws = _unpacked[blob] = [line.removesuffix(b"\n") for line in pausing(lines)]
    return raws


def _size(raws: Sequence[bytes]) -> int:
    """A log that is bigger than the cache stays in it alone, since one request reads it often."""
    return min(sum(map(len, raws)), CACHED_BYTES)


_unpacked: LRUCache[bytes, Sequence[bytes]] = LRUCache(CACHED_BYTES, _size)
