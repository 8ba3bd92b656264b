"""The Celery app. Its one task runs any of `workers/tasks/`. The outbox does the retrying."""

import signal
from contextlib import suppress
from threading import current_thread, main_thread
from time import time
from typing import Any

from celery import Celery, bootsteps, signals
from kombu.transport.virtual import QoS
from redis import RedisError

from events.outbox import Lease, Marker
from service.ops import health, metrics
from service.settings import Settings
from service.store.potager import Potager
from service.wiring import build
from workers import broker, limits, performing
from workers.tasks import LEASE_SECONDS


class Process:
    """What this process works with. It is set before the worker starts."""

    app: Potager
    in_hand: limits.InHand


celery, process = Celery("potager"), Process()


def configure(settings: Settings) -> None:
    celery.conf.update(
        **broker.celery_settings(settings),
        broker_connection_max_retries=None,
        broker_channel_error_retry=True,  # or a broker that is full or demoted ends the worker
        task_ignore_result=True,
        task_publish_retry=False,
        worker_enable_remote_control=False,
        worker_enable_prefetch_count_reduction=False,
        worker_cancel_long_running_tasks_on_connection_loss=True,  # none is acknowledged late
    )
    QoS.restore_at_shutdown = False  # or tasks in hand during an outage are dumped to files
    celery.amqp.Connection = broker.EagerConnection
    celery.finalize()


@celery.task(name="perform")
def perform(marker: str, sent: float, token: str = "") -> None:
    """A task that an earlier release queued has no token. It runs, and leaves its marker."""
    lease = Lease(Marker.parse(marker), token)
    metrics.note("task_wait", lease.marker.kind, max(0, time() - sent))
    try:
        if current_thread() is main_thread():
            _perform_within_limits(lease)
        else:  # threads cannot share a cached match
            performing.perform(build(process.app.settings, process.app.redis), lease)
    except Exception as error:
        failed(lease.marker, error)  # Celery would log the error's text, which may hold a secret


def _perform_within_limits(lease: Lease) -> None:
    marker = lease.marker
    try:
        with process.in_hand.holding(marker), limits.time_limit(LEASE_SECONDS[marker.kind]):
            performing.perform(process.app, lease)
    finally:
        if limits.has_grown_too_large():
            metrics.flush(process.app.redis)
            signal.raise_signal(signal.SIGTERM)


def failed(marker: Marker, error: BaseException) -> None:
    with suppress(RedisError):
        performing.failed(process.app, marker, error)


@celery.task(name="pulse")
def pulse(queue: str, sent: float = 0) -> None:
    """An earlier release's dispatcher does not say when."""
    with suppress(RedisError):
        health.pulse(process.app.redis, queue, sent or time())


@signals.setup_logging.connect
def _keep_our_logging(**_: object) -> None:
    """Celery leaves logging alone if anyone listens to this signal."""


class Heartbeat(bootsteps.StartStopStep):
    """Beats only while the worker is connected to the broker and its loop is turning."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    beating: Any = None

    def start(self, parent: Any) -> None:
        self.beating = parent.timer.call_repeatedly(health.PULSE, self.beat, (parent.hostname,))

    def beat(self, name: str) -> None:
        health.touch(process.app.settings, name.partition("@")[0])

    def stop(self, parent: Any) -> None:
        if self.beating:
            self.beating.cancel()


class ExitDeadline(bootsteps.StartStopStep):
    """After a fatal error Celery can wait for its pool for ever, and so never be restarted."""

    def close(self, parent: Any) -> None:
        signal.alarm(2)


celery.steps["consumer"].add(Heartbeat)
celery.steps["worker"].add(ExitDeadline)
