"""Keeps child processes running until it is told to stop."""

import ctypes
import logging
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic, sleep
from typing import Self

TICK = 0.05
RESTART_GAP = 1.0  # the least time between two starts of one child
GRACE = 2.0  # from SIGTERM to SIGKILL, first for the others and then for the store

logger = logging.getLogger(__name__)


@dataclass
class Child:
    name: str
    command: Sequence[str]
    environ: Mapping[str, str] = field(default_factory=dict)
    fds: Sequence[int] = ()
    stops_last: bool = False
    prepare: Callable[[], None] = lambda: None  # before each start
    started: float = 0.0


class Supervisor:
    """Each child leads a process group, so that its own children can be ended with it."""

    def __init__(
        self,
        inherit: Sequence[int] = (),
        record: Callable[[list[int]], None] = lambda pids: None,
        signals: bool = True,  # whether a signal asks it to stop, or interrupts as usual
    ) -> None:
        self._inherit, self._record, self._signals = inherit, record, signals
        self._running: dict[subprocess.Popen[bytes], Child] = {}
        self.stopping = False

    def __enter__(self) -> Self:
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP) if self._signals else ():
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                signal.signal(number, lambda *_: setattr(self, "stopping", True))
        return self

    def __exit__(self, *_: object) -> None:
        for last in (False, True):
            _stop([p for p, child in self._running.items() if child.stops_last == last])

    def start(self, child: Child) -> subprocess.Popen[bytes]:
        child.prepare()
        process = subprocess.Popen(
            child.command,
            env=os.environ | dict(child.environ),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=(*self._inherit, *child.fds),
            start_new_session=True,
            preexec_fn=_die_with_parent,
        )
        child.started = monotonic()
        self._running[process] = child
        self._record([process.pid for process in self._running])
        return process

    def watch(self, until: Callable[[], bool] = lambda: False) -> bool:
        """Restart whatever dies. True once `until` holds, False once told to stop."""
        while not self.stopping:
            if until():
                return True
            for process, child in list(self._running.items()):
                if monotonic() - child.started > RESTART_GAP and process.poll() is not None:
                    logger.warning("%s ended (%s); restarting it.", child.name, process.returncode)
                    kill_group(process.pid)
                    del self._running[process]
                    self._restart(child)
            sleep(TICK)
        return False

    def _restart(self, child: Child) -> None:
        """A machine that is out of disk or memory may soon have some again."""
        while not self.stopping:
            try:
                self.start(child)
                return
            except OSError as error:
                logger.warning("%s cannot start (%s); trying again.", child.name, error.strerror)
                sleep(RESTART_GAP)


def kill_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader, signal.SIGKILL)


def _stop(processes: Sequence[subprocess.Popen[bytes]]) -> None:
    deadline = monotonic() + GRACE
    for process in processes:
        process.terminate()
    for process in processes:
        with suppress(subprocess.TimeoutExpired):
            process.wait(max(0, deadline - monotonic()))
        kill_group(process.pid)
        process.wait()


def _die_with_parent() -> None:
    # Elsewhere, what outlives a killed supervisor is ended by the next one to use the folder.
    if sys.platform == "linux":
        pr_set_pdeathsig = 1
        ctypes.CDLL(None).prctl(pr_set_pdeathsig, signal.SIGKILL)
