"""The data folder: one Potager at a time, and nothing left running from the one before."""

import fcntl
import os
from contextlib import ExitStack, suppress
from pathlib import Path
from time import monotonic, sleep
from typing import IO, Self

from service.server.launcher.supervisor import kill_group
from service.settings import CannotStart


class DataFolder(ExitStack):
    def __init__(self, path: str) -> None:
        super().__init__()
        self.path = Path(path).expanduser().resolve()

    def __enter__(self) -> Self:
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.owner = self.enter_context((self.path / "owner.lock").open("a"))
            # Every child inherits this lock, so it is free only when the last of them has gone.
            self.children = self.enter_context((self.path / "children.lock").open("a+"))
        except OSError as error:
            raise self.unusable(error) from None
        if not (_lock(self.owner, 0.5) and self._end_leftovers()):
            self.close()
            raise CannotStart(f"The data folder {self.path} is in use by another Potager.")
        return self

    def unusable(self, error: OSError) -> CannotStart:
        return CannotStart(f"Cannot use {self.path} for data ({error.strerror}).")

    def in_use(self) -> bool:
        try:
            with (self.path / "owner.lock").open() as owner:
                return not _lock(owner, 0)
        except OSError:
            return False

    def record(self, pids: list[int]) -> None:
        """A full disk leaves the list empty until the next start, which is no reason to stop."""
        with suppress(OSError):
            self.children.truncate(0)
            # Past the buffer, which would keep what failed and write it later.
            os.write(self.children.fileno(), " ".join(map(str, pids)).encode())

    def _end_leftovers(self) -> bool:
        if not _lock(self.children, 0):
            self.children.seek(0)
            for pid in self.children.read().split():
                kill_group(int(pid))
        return _lock(self.children, 5)


def _lock(file: IO[str], patience: float) -> bool:
    deadline = monotonic() + patience
    while True:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            if monotonic() >= deadline:
                return False
            sleep(0.02)
        else:
            return True
