"""The Celery app. Its tasks only call the use cases; the outbox, not Celery, does the retrying."""

from functools import cache

from celery import Celery

from events.outbox import Marker
from service import health, work
from service.settings import Settings
from service.wiring import Potager, build
from workers import broker

celery = Celery("potager")


def configure(settings: Settings) -> None:
    celery.conf.update(
        **broker.celery_settings(settings),
        broker_connection_max_retries=None,
        task_ignore_result=True,
        task_publish_retry=False,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
    )


@cache
def potager() -> Potager:
    """Built on first use, so that each forked process has its own connections."""
    return build(Settings.read())


@celery.task(name="perform")
def perform(marker: str) -> None:
    work.perform(potager(), Marker.parse(marker))


@celery.task(name="pulse")
def pulse(queue: str) -> None:
    health.pulse(potager().redis, queue)
