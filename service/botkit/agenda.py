"""What a bot has yet to do. One thread adds to it while another works through it."""

from threading import Condition
from time import monotonic
from typing import NamedTuple


class Job(NamedTuple):
    kind: str
    match: str = ""


class Agenda:
    """Jobs come out in the order in which they fell due, so no match can starve another."""

    def __init__(self) -> None:
        self._due: dict[Job, float] = {}
        self._changed = Condition()

    def add(self, job: Job, after: float = 0) -> None:
        """A job that is on it already is done once, at the sooner time."""
        with self._changed:
            due = monotonic() + after
            self._due[job] = min(due, self._due.get(job, due))
            self._changed.notify()

    def take(self, timeout: float) -> Job | None:
        """The job that is due. If there is none, it waits for a change and gives None."""
        with self._changed:
            job = min(self._due, key=self._due.__getitem__, default=None)
            wait = self._due[job] - monotonic() if job else timeout
            if job and wait <= 0:
                del self._due[job]
                return job
            self._changed.wait(min(wait, timeout))
            return None
