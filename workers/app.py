"""The Celery app. Its tasks only call the use cases; the outbox, not Celery, does the retrying."""

import logging
from contextlib import suppress
from functools import cache
from threading import Thread
from time import time
from typing import Any

from celery import Celery, bootsteps, signals
from redis import RedisError

from events.outbox import Marker
from service import health, metrics, work
from service.settings import Settings
from service.wiring import Potager, build
from workers import broker

celery = Celery("potager")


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
    celery.amqp.Connection = broker.EagerConnection


@cache
def potager() -> Potager:
    """Built on first use, so that each forked process has its own connections."""
    return build(Settings.read())


@celery.task(name="perform")
def perform(marker: str, sent: float) -> None:
    parsed = Marker.parse(marker)
    metrics.note("task_wait", parsed.kind.partition(":")[0], max(0, time() - sent))
    work.perform(potager(), parsed)


@celery.task(name="pulse")
def pulse(queue: str) -> None:
    with suppress(RedisError):
        health.pulse(potager().redis, queue)


@signals.task_failure.connect
def _failed(sender: Any, exception: BaseException, args: list[str], **_: object) -> None:
    """Also called in the worker's main process, for a task whose own process died or was ended."""
    if sender.name == perform.name:
        with suppress(RedisError):
            work.failed(potager(), Marker.parse(args[0]), exception)


@signals.worker_process_init.connect
def _forked(**_: object) -> None:
    potager.cache_clear()
    Thread(target=_flush_metrics, daemon=True).start()


def _flush_metrics() -> None:
    metrics.keep_flushing(potager().redis)


@signals.setup_logging.connect
def _keep_our_logging(**_: object) -> None:
    # Celery's own report of a failure quotes the error's text, which may hold a secret.
    logging.getLogger("celery.app.trace").disabled = True


class Heartbeat(bootsteps.StartStopStep):
    """Beats only while the worker is connected to the broker and its loop is turning."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    beating: Any = None

    def start(self, parent: Any) -> None:
        self.beating = parent.timer.call_repeatedly(health.PULSE, self.beat, (parent.hostname,))

    def beat(self, name: str) -> None:
        health.touch(Settings.read(), name.partition("@")[0])
        with suppress(RedisError):
            metrics.flush(potager().redis)

    def stop(self, parent: Any) -> None:
        if self.beating:
            self.beating.cancel()


celery.steps["consumer"].add(Heartbeat)
