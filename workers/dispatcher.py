"""The dispatcher leases markers as they come due and sends a task for each. Any number may run."""

import logging
from collections.abc import Callable
from contextlib import suppress
from time import sleep, time

from kombu.exceptions import OperationalError
from redis import Redis, RedisError
from redis.client import PubSub

from events import keys
from events.outbox import POLL_SECONDS, Lease
from service.ops import health
from service.ops.queues import QUEUES
from service.store import connection
from service.store.potager import Potager
from workers import broker
from workers.app import perform, pulse
from workers.tasks import LEASE_SECONDS, TASKS, Task, open_tables

logger = logging.getLogger(__name__)


def send_task(lease: Lease, task: Task) -> None:
    perform.apply_async(
        (str(lease.marker), time(), lease.token),
        queue=task.queue,
        expires=3 * task.lease_seconds,  # by when another has been sent
    )


class Dispatcher:
    def __init__(self, app: Potager, send: Callable[[Lease, Task], None] = send_task) -> None:
        self._app, self._send = app, send
        self._has_swept = False
        self._due: dict[int, float] = {}
        self._next_poll = self._next_pulse = self._heard = 0.0
        self._late: set[str] = set()

    def run(self) -> None:
        queues = connection.connect(connection.broker_of(self._app.settings))
        while True:
            try:
                with self._app.redis.pubsub() as wakes:
                    wakes.subscribe(keys.channels(self._app.redis).wake)
                    self._heard = time()
                    # A connection to a machine that has gone is silent, not closed.
                    while time() - self._heard < 3 * health.PULSE:
                        if time() >= self._next_pulse:
                            wakes.ping()
                            self._pulse(queues)
                            self.sweep_once()
                        self.dispatch()
                        self._wait(wakes)
            except (RedisError, OperationalError) as error:
                logger.warning("The dispatcher is waiting for Redis: %s", error.__cause__ or error)
                sleep(POLL_SECONDS / 2)

    def sweep_once(self) -> None:
        if not self._has_swept:
            with suppress(RedisError):  # a store that is full is asked again at the next pulse
                self._app.outbox.add(open_tables.FIRST, time())
                self._has_swept = True

    def dispatch(self) -> None:
        outbox = self._app.outbox
        if time() >= self._next_poll:
            self._due, self._next_poll = outbox.next_due(), time() + POLL_SECONDS
        for shard in [shard for shard, due in self._due.items() if due <= time()]:
            leases, self._due[shard] = outbox.lease(shard, time(), LEASE_SECONDS)
            for lease in leases:
                # A kind from a newer release is left to that release's dispatcher.
                if task := TASKS.get(lease.marker.kind):
                    self._send(lease, task)

    def _wait(self, wakes: PubSub) -> None:
        timeout = max(0.0, min([self._next_poll, *self._due.values()]) - time())
        while message := wakes.get_message(timeout=timeout):
            self._heard = time()
            if message["type"] == "message":
                self._due[int(message["data"])] = 0
            timeout = 0

    def _pulse(self, queues: Redis) -> None:
        broker.trim(queues)
        for queue in QUEUES:
            pulse.apply_async((queue, time()), queue=queue, expires=5 * health.PULSE)
        health.touch(self._app.settings, "dispatcher")
        self._next_pulse = time() + health.PULSE
        with suppress(RedisError):  # a store that is full can still hand out work
            self.warn_of_late_queues()

    def warn_of_late_queues(self) -> None:
        health.start_timing(self._app.redis)
        late = {name for name, lag in health.lags(self._app.redis).items() if lag > health.LATE}
        for queue in sorted(late - self._late):
            logger.warning("The %s queue is over %s s late.", queue, health.LATE)
        self._late = late
