"""Starting a child as a copy of this process.

The copies share the memory of all that was imported before the fork. Started afresh, each would
hold 50 MB of its own.
"""

import ctypes
import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from subprocess import TimeoutExpired

from service.ops import logs

STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
_SET_DEATH_SIGNAL, _SET_NAME = 1, 15  # prctl's options


class Fork:
    """It is watched and stopped as a `Popen` is, and like ours it leads a process group."""

    def __init__(self, run: Callable[[], None]) -> None:
        gc.freeze()  # or the collector would write to every shared page, and so copy it
        self._process = multiprocessing.get_context("fork").Process(target=_begin, args=[run])
        self._process.start()
        assert self._process.pid
        self.pid = self._process.pid

    def poll(self) -> int | None:
        return self._process.exitcode

    def terminate(self) -> None:
        self._process.terminate()

    def wait(self, timeout: float | None = None) -> int:
        self._process.join(timeout)
        if (code := self.poll()) is None:
            raise TimeoutExpired(self._process.name, timeout or 0)
        return code


def _begin(run: Callable[[], None]) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    os.setsid()
    die_with_parent()
    try:
        run()
    except Exception as error:
        logs.uncaught(error)
        sys.exit(1)


def die_with_parent() -> None:
    # Elsewhere, what outlives a killed supervisor is ended by the next one to use the folder.
    _prctl(_SET_DEATH_SIGNAL, signal.SIGKILL)


def name_process(name: str) -> None:
    """For `top` and `ps -e`, since every copy has the same command line. Linux keeps 15 bytes."""
    _prctl(_SET_NAME, name.encode())


def _prctl(option: int, value: int | bytes) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(option, value)
