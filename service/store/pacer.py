"""Sharing a web process, so that no client's long requests keep others' moves waiting.

A greenlet runs until it waits. So a request's CPU time is counted, and at each of its pauses it
waits for as long as keeps its client within a share of the process.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from math import inf
from threading import RLock
from time import monotonic, sleep, thread_time
from weakref import WeakValueDictionary

import greenlet
from cachetools import LRUCache

from events.pausing import on_pause

SHARE = 0.2  # of the process's time, for all of one client's requests
CLIENTS = 10_000  # whose use is remembered

# In seconds of CPU time.
FREE = 0.003  # of each request, which is enough for a move or a view
SLICE = 0.001  # between two waits
BURST = 0.5  # that a client who has been quiet may use at full speed
LONG = 0.025  # after which a request goes on alone, so that few hold much memory at once

SHORTEST_WAIT = 0.001  # after no wait at all, gevent would not look at its sockets


class Job:
    """A request, or other work that is done for one client."""

    def __init__(self, client: Callable[[], str]) -> None:
        self.client = client  # asked late, since a request learns who is calling as it goes
        self.used, self.charged = 0.0, FREE
        self.held = ExitStack()
        self.is_alone = False


class Pacer:
    """It does nothing until it is started, as it is in a web process."""

    def __init__(self) -> None:
        self._started, self._counted_at = False, 0.0
        self._jobs: dict[object, Job] = {}  # by greenlet
        self._paid_until: LRUCache[str, float] = LRUCache(CLIENTS)
        self._locks: WeakValueDictionary[str, RLock] = WeakValueDictionary()

    def start(self) -> None:
        self._started = True
        greenlet.settrace(self._on_switch)

    @contextmanager
    def job(self, client: Callable[[], str]) -> Iterator[None]:
        """Charge what this greenlet does to a client, unless it is being charged already."""
        running = greenlet.getcurrent()
        if not self._started or running in self._jobs:
            yield
            return
        self._count(running)
        job, outer = Job(client), on_pause.get()
        self._jobs[running] = job
        on_pause.set(lambda: self._pause(job))
        try:
            with job.held:
                yield
        finally:
            on_pause.set(outer)
            self._count(running)
            del self._jobs[running]
        if (owed := self._charge(job)) > 0:
            sleep(owed)

    def go_alone(self, timeout: float = -1) -> bool:
        """Wait until the client's other long jobs have ended. False if the time ran out first."""
        job = self._jobs.get(greenlet.getcurrent())
        if job and not job.is_alone:
            lock = self._locks.setdefault(job.client(), RLock())
            if not lock.acquire(timeout=timeout):
                return False
            job.held.callback(lock.release)
            job.is_alone = True
        return True

    def _on_switch(self, _: str, greenlets: tuple[object, object]) -> None:
        ran, next = greenlets
        if ran in self._jobs or next in self._jobs:  # reading the clock is a system call
            self._count(ran)

    def _count(self, ran: object) -> None:
        """The CPU time since the last count was this greenlet's."""
        now = thread_time()
        if job := self._jobs.get(ran):
            job.used += now - self._counted_at
        self._counted_at = now

    def _pause(self, job: Job) -> None:
        self._count(greenlet.getcurrent())
        if job.used - job.charged >= SLICE:
            sleep(max(self._charge(job), SHORTEST_WAIT))
        if job.used > LONG:
            self.go_alone()

    def _charge(self, job: Job) -> float:
        """For how many seconds the job must now wait, if its client is to keep within a share."""
        if job.used <= job.charged:
            return 0
        now, client = monotonic(), job.client()
        since = max(self._paid_until.get(client, -inf), now - BURST / SHARE)
        until = self._paid_until[client] = since + (job.used - job.charged) / SHARE
        job.charged = job.used
        return until - now
