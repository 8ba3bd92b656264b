"""What the dispatcher's process and each worker's run. The launcher forks them, and restarts them.

A worker is one process that does one task at a time. Celery's own pool of processes would add a
process to each queue, only to do what the launcher does.
"""

import warnings
from collections.abc import Callable
from functools import partial
from importlib import import_module
from threading import Thread

from celery.exceptions import SecurityWarning

from service.ops import logs, metrics
from service.ops.queues import NOTICES
from service.settings import Settings
from service.wiring import build
from workers import app
from workers.app import process
from workers.dispatcher import Dispatcher
from workers.limits import InHand, ProcessEnded

NOTICE_THREADS = 32  # notices only wait, on sockets that have time limits of their own
# Celery would import these after the fork, and so once for each worker.
CELERY_MODULES = (
    "celery.app.control",
    "celery.apps.worker",
    "celery.events",
    "celery.worker.components",
    "celery.worker.consumer",
    "celery.worker.strategy",
    "kombu.transport.redis",
)


def prepare(role: str, settings: Settings) -> Callable[[], None]:
    """Gives what a fork runs. The forks share the memory of all that is done here."""
    for name in CELERY_MODULES:
        import_module(name)
    app.configure(settings)
    process.app = build(settings)  # redis-py gives each fork connections of its own
    return _dispatch if role == "dispatcher" else partial(_work, role, InHand())


def _dispatch() -> None:
    logs.configure("dispatcher")
    Dispatcher(process.app).run()


def _work(queue: str, in_hand: InHand) -> None:
    logs.configure(queue)
    process.in_hand = in_hand
    if unfinished := in_hand.take():
        app.failed(unfinished, ProcessEnded())
    Thread(target=metrics.keep_flushing, args=[process.app.redis], daemon=True).start()
    # Its worry about root is for pickled tasks. Ours are JSON.
    warnings.simplefilter("ignore", SecurityWarning)
    app.celery.Worker(
        queues=[queue],
        hostname=f"{queue}@%h",
        pool="threads" if queue == NOTICES else "solo",
        concurrency=NOTICE_THREADS if queue == NOTICES else 1,
        loglevel="WARNING",
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    ).start()
