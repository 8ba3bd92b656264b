"""A backup's file: gzipped JSON lines. A heading comes first, then a row for each key, then an end.

The end holds a checksum of the rows, since gzip's own is lost when someone unpacks the file.
"""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path
from time import time
from typing import IO, Any, NamedTuple

import orjson

from events import keys
from events.entry import iso
from service.settings import CannotStart
from service.store.connection import FORMAT, refuse_newer

# The first release knows of no end. It takes this one for a key that expired long ago.
END = [keys.shared("end-of-backup"), "string", 1]
GZIP = b"\x1f\x8b"
# How the first release's files begin: as gzip, with the name of the hidden draft that it wrote.
NAMED_GZIP, DRAFT_NAME = GZIP + b"\x08\x08", b"\x00\xff."


class Row(NamedTuple):
    key: bytes
    kind: str
    expires: int
    value: Any


def write(file: IO[bytes], rows: Iterable[Row]) -> None:
    heading, checksum = {"potager_backup": FORMAT, "at": iso(time()), "has_end": True}, 0
    with gzip.open(file, "wb", compresslevel=6) as lines:
        lines.write(orjson.dumps(heading) + b"\n")
        for row in rows:
            line = orjson.dumps(_text(row))
            checksum = zlib.crc32(line, checksum)
            lines.write(line + b"\n")
        lines.write(orjson.dumps([*END, str(checksum)]) + b"\n")


class Reader:
    """The rows. Once they have been read, `is_whole` is known, or None if the file cannot tell."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_whole: bool | None = None

    def __iter__(self) -> Iterator[Row]:
        with self.reading(), self.path.open("rb") as file:
            start = file.peek(11)
            unpacked: Any = gzip.open(file) if start.startswith(GZIP) else file  # noqa: SIM115
            with TextIOWrapper(unpacked, "utf-8-sig") as text:
                lines = (orjson.loads(line) for line in text if not line.isspace())
                heading: Any = next(lines, {})
                refuse_newer("This backup", heading["potager_backup"])
                if heading.get("has_end"):
                    self.is_whole = False
                elif start.startswith(NAMED_GZIP) and start[8:11] == DRAFT_NAME:
                    self.is_whole = True  # never unpacked, so gzip notices a cut
                yield from self._rows(lines)

    def _rows(self, lines: Iterator[Any]) -> Iterator[Row]:
        checksum = 0
        for line in lines:
            key, kind, expires, value = line
            if [key, kind, expires] == END:
                self.is_whole = value == str(checksum) and not any(lines)
            else:
                checksum = zlib.crc32(orjson.dumps(line), checksum)
                yield Row(_bytes(key), kind, int(expires), _bytes(value))

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Blames the file for whatever cannot be made sense of."""
        try:
            yield
        except (OSError, EOFError, zlib.error, ValueError, KeyError, TypeError, AttributeError):
            raise CannotStart(f"{self.path} is damaged, or is not a backup of Potager.") from None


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
