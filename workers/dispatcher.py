"""The dispatcher leases markers as they come due and sends a task for each. Any number may run."""

import logging
from collections.abc import Callable
from time import sleep, time

from kombu.exceptions import OperationalError
from redis import Redis, RedisError
from redis.client import PubSub

from events import keys
from events.outbox import POLL, Marker
from service import connection, health
from service.jobs import Job
from service.wiring import Potager
from workers import app as tasks
from workers import broker

logger = logging.getLogger(__name__)


def send_task(marker: Marker, job: Job) -> None:
    tasks.perform.apply_async(
        (str(marker), time()),
        queue=job.queue,
        expires=3 * job.lease,  # by when another has been sent
        soft_time_limit=job.lease - 2,
        time_limit=job.lease,
    )


class Dispatcher:
    def __init__(self, app: Potager, send: Callable[[Marker, Job], None] = send_task) -> None:
        self._app, self._send = app, send
        self._leases = {kind: job.lease for kind, job in app.jobs.items()}
        self._due: dict[int, float] = {}
        self._next_poll = self._next_pulse = self._heard = 0.0

    def run(self) -> None:
        queues = connection.connect(connection.broker_of(self._app.settings))
        while True:
            try:
                with self._app.redis.pubsub() as wakes:
                    wakes.subscribe(keys.WAKE_CHANNEL)
                    self._heard = time()
                    # A connection to a machine that has gone is silent, not closed.
                    while time() - self._heard < 3 * health.PULSE:
                        if time() >= self._next_pulse:
                            wakes.ping()
                            self._pulse(queues)
                        self.dispatch()
                        self._wait(wakes)
            except (RedisError, OperationalError) as error:
                logger.warning("The dispatcher is waiting for Redis: %s", error.__cause__ or error)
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
            self._heard = time()
            if message["type"] == "message":
                self._due[int(message["data"])] = 0
            timeout = 0

    def _pulse(self, queues: Redis) -> None:
        broker.trim(queues)
        for queue in health.PULSED:
            tasks.pulse.apply_async((queue,), queue=queue, expires=5 * health.PULSE)
        health.touch(self._app.settings, "dispatcher")
        self._next_pulse = time() + health.PULSE
