"""The Celery app. Its one task runs any of `workers/tasks/`. The outbox does the retrying."""

import signal
from collections import deque
from contextlib import suppress
from functools import cache
from threading import Thread, current_thread, main_thread
from time import time
from typing import Any

from celery import Celery, bootsteps, signals
from kombu.transport.virtual import QoS
from redis import RedisError

from events.outbox import Lease, Marker
from service.ops import health, logs, metrics
from service.settings import Settings
from service.store.potager import Potager
from service.wiring import build
from workers import broker, performing

celery = Celery("potager")
_reported: deque[str] = deque(maxlen=64)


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
        worker_lost_wait=1,
        worker_proc_alive_timeout=30,
    )
    QoS.restore_at_shutdown = False  # or tasks in hand during an outage are dumped to files
    celery.amqp.Connection = broker.EagerConnection


@cache
def _of_this_process() -> Potager:
    """Built on first use, so that each forked process has its own connections."""
    return build(Settings.read())


def potager() -> Potager:
    """A task in a thread gets its own, since two threads cannot share a cached match."""
    ours = _of_this_process()
    return ours if current_thread() is main_thread() else build(ours.settings, ours.redis)


@celery.task(name="perform")
def perform(marker: str, sent: float, token: str = "") -> None:
    """A task that an earlier release queued has no token. It runs, and leaves its marker."""
    parsed = Marker.parse(marker)
    metrics.note("task_wait", parsed.kind, max(0, time() - sent))
    try:
        performing.perform(potager(), Lease(parsed, token))
    except Exception as error:
        # Celery would log the error's text, which may hold a secret. It would also send the
        # traceback down its pool's pipe, and an outage in mid-send breaks that pipe for good.
        _failed(parsed, error)


def _failed(marker: Marker, error: BaseException) -> None:
    with suppress(RedisError):
        performing.failed(potager(), marker, error)


@celery.task(name="pulse")
def pulse(queue: str, sent: float = 0) -> None:
    """An earlier release's dispatcher does not say when."""
    with suppress(RedisError):
        health.pulse(potager().redis, queue, sent or time())


@signals.task_failure.connect
def _lost(sender: Any, task_id: str, exception: BaseException, args: list[str], **_: Any) -> None:
    """Called in the worker's main process, for a task whose own process died or was ended."""
    if sender.name == perform.name and task_id not in _reported:
        _reported.append(task_id)  # Celery tells of a time limit twice
        _failed(Marker.parse(args[0]), exception)


@signals.worker_process_init.connect
def _started(sender: str, **_: object) -> None:
    logs.configure(_queue_of(sender))  # a process that was spawned, as on macOS, inherits nothing
    _of_this_process.cache_clear()
    Thread(target=metrics.keep_flushing, args=[potager().redis], daemon=True).start()


def _queue_of(worker: str) -> str:
    return worker.partition("@")[0]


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
        health.touch(Settings.read(), _queue_of(name))
        with suppress(RedisError):
            metrics.flush(potager().redis)

    def stop(self, parent: Any) -> None:
        if self.beating:
            self.beating.cancel()


class ExitDeadline(bootsteps.StartStopStep):
    """After a fatal error Celery can wait for its pool for ever, and so never be restarted."""

    def close(self, parent: Any) -> None:
        signal.alarm(2)


celery.steps["consumer"].add(Heartbeat)
celery.steps["worker"].add(ExitDeadline)
