"""Keeps child processes running until it is told to stop."""

import logging
import os
import signal
import subprocess
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from socket import socket
from time import monotonic, sleep
from typing import IO, Self

from service.server.launcher.forking import STOP_SIGNALS, Fork, die_with_parent

TICK = 0.05
RESTART_GAP = 1.0  # the least time between two starts of one child
GRACE = 2.0  # from SIGTERM to SIGKILL, first for the others and then for the store

Process = subprocess.Popen[bytes] | Fork

logger = logging.getLogger(__name__)


@dataclass
class Child:
    name: str
    command: Sequence[str] | Callable[[], None]  # a program, or a function to run in a fork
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
        private: Sequence[IO[str] | socket] = (),  # what a fork must not keep open
    ) -> None:
        self._inherit, self._record, self._signals = inherit, record, signals
        self._private = private
        self._running: dict[Process, Child] = {}
        self.stopping = False

    def __enter__(self) -> Self:
        for number in STOP_SIGNALS if self._signals else ():
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
                signal.signal(number, lambda *_: setattr(self, "stopping", True))
        return self

    def __exit__(self, *_: object) -> None:
        for last in (False, True):
            _stop([p for p, child in self._running.items() if child.stops_last == last])

    def start(self, child: Child) -> Process:
        child.prepare()
        process = self._begin(child)
        child.started = monotonic()
        self._running[process] = child
        self._record([process.pid for process in self._running])
        return process

    def _begin(self, child: Child) -> Process:
        if callable(child.command):
            return Fork(partial(self._in_fork, child.command))
        return subprocess.Popen(
            child.command,
            env=os.environ | dict(child.environ),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=(*self._inherit, *child.fds),
            start_new_session=True,
            preexec_fn=die_with_parent,
        )

    def _in_fork(self, run: Callable[[], None]) -> None:
        for file in self._private:
            file.close()
        run()

    def watch(self, until: Callable[[], bool] = lambda: False) -> bool:
        """Restart whatever dies. True once `until` holds, False once told to stop."""
        while not self.stopping:
            if until():
                return True
            for process, child in list(self._running.items()):
                if monotonic() - child.started > RESTART_GAP and process.poll() is not None:
                    if code := process.poll():  # a worker that has grown large ends with 0
                        logger.warning("%s ended (%s); restarting it.", child.name, code)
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


def _stop(processes: Sequence[Process]) -> None:
    deadline = monotonic() + GRACE
    for process in processes:
        process.terminate()
    for process in processes:
        with suppress(subprocess.TimeoutExpired):
            process.wait(max(0, deadline - monotonic()))
        kill_group(process.pid)
        process.wait()
