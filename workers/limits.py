"""What a worker's process may spend. One that spends more ends, and the launcher forks another."""

import faulthandler
import os
import resource
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from mmap import mmap
from pathlib import Path

from events.outbox import Marker

MOST_MEMORY = 130 * 2**20  # resident, with the 60 MB that it shares
WARNING_SECONDS = 2  # between interrupting a task and ending its process


class Overrun(Exception):
    """Raised inside a task whose time is nearly up."""


class ProcessEnded(Exception):
    """A task's process died or was ended."""


@contextmanager
def time_limit(seconds: int) -> Iterator[None]:
    def interrupt(*_: object) -> None:
        raise Overrun

    with Path(os.devnull).open("w") as nowhere:
        # Its watchdog works even where Python cannot interrupt.
        faulthandler.dump_traceback_later(seconds, file=nowhere, exit=True)
        before = signal.signal(signal.SIGALRM, interrupt)
        signal.alarm(seconds - WARNING_SECONDS)
        try:
            yield
        finally:
            signal.alarm(0)
            signal.signal(signal.SIGALRM, before)
            faulthandler.cancel_dump_traceback_later()


def has_grown_too_large() -> bool:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit > MOST_MEMORY


class InHand:
    """The marker that a process is working on, in memory that the next process will share."""

    def __init__(self) -> None:
        self._page = mmap(-1, 1024)

    @contextmanager
    def holding(self, marker: Marker) -> Iterator[None]:
        self._write(str(marker))
        try:
            yield
        finally:
            self._write("")

    def take(self) -> Marker | None:
        """What the last process left unfinished."""
        text = self._page[:].rstrip(b"\0").decode()
        self._write("")
        return Marker.parse(text) if text else None

    def _write(self, text: str) -> None:
        self._page[:] = text.encode().ljust(len(self._page), b"\0")
