"""The dispatcher leases markers as they come due and sends a task for each. Any number may run."""

import logging
from collections.abc import Callable
from time import sleep, time

from kombu.exceptions import OperationalError
from redis import RedisError
from redis.client import PubSub

from events import keys
from events.outbox import POLL, Marker
from service import health
from service.jobs import Job
from service.wiring import Potager
from workers import app as tasks

logger = logging.getLogger(__name__)


def send_task(marker: Marker, job: Job) -> None:
    # Once its lease is long over another task has been sent, so a queue cannot pile up.
    tasks.perform.apply_async(
        (str(marker),), queue=job.queue, expires=3 * job.lease, soft_time_limit=job.lease - 2
    )


class Dispatcher:
    def __init__(self, app: Potager, send: Callable[[Marker, Job], None] = send_task) -> None:
        self._app, self._send = app, send
        self._leases = {kind: job.lease for kind, job in app.jobs.items()}
        self._due: dict[int, float] = {}
        self._next_poll = self._next_pulse = 0.0

    def run(self) -> None:
        while True:
            try:
                with self._app.redis.pubsub() as wakes:
                    wakes.subscribe(keys.WAKE_CHANNEL)
                    while True:
                        self._pulse()
                        self.dispatch()
                        self._wait(wakes)
            except (RedisError, OperationalError) as error:
                logger.warning("The dispatcher is waiting for Redis: %s", error)
                sleep(POLL / 2)

    def dispatch(self) -> None:
        outbox = self._app.outbox
        if time() >= self._next_poll:
            self._due, self._next_poll = outbox.next_due(), time() + POLL
        for shard in [shard for shard, due in self._due.items() if due <= time()]:
            markers, self._due[shard] = outbox.lease(shard, time(), self._leases)
            for marker in markers:
                # A kind from a newer release is left to that release's dispatcher.
                if job := self._app.jobs.get(marker.kind.partition(":")[0]):
                    self._send(marker, job)

    def _wait(self, wakes: PubSub) -> None:
        timeout = max(0.0, min([self._next_poll, *self._due.values()]) - time())
        while message := wakes.get_message(timeout=timeout):
            if message["type"] == "message":
                self._due[int(message["data"])] = 0
            timeout = 0

    def _pulse(self) -> None:
        if time() >= self._next_pulse:
            for queue in health.PULSED:
                tasks.pulse.apply_async((queue,), queue=queue, expires=5 * health.PULSE)
            self._next_pulse = time() + health.PULSE
