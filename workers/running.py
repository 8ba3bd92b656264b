"""What the dispatcher's process and each queue's worker run. The launcher forks them."""

import warnings

# Celery would import these after the fork, and so once for each worker.
import celery.apps.worker
import celery.concurrency.prefork
import celery.worker.consumer
import celery.worker.strategy
import kombu.transport.redis  # noqa: F401
from celery.exceptions import SecurityWarning

from service.ops import logs
from service.ops.queues import BOTS, NOTICES, QUICK, SLOW
from service.settings import Settings
from service.wiring import build
from workers import app
from workers.dispatcher import Dispatcher

PROCESSES = 2  # so that one task that hangs, or one player's share, holds up no other
THREADS = 32
MOST_KILOBYTES = 120_000  # resident, shared pages included; a process past it is replaced


def run(role: str) -> None:
    settings = Settings.read()
    logs.configure(role)
    app.configure(settings)
    if role == "dispatcher":
        Dispatcher(build(settings)).run()
        return
    # Only processes can be held to a time limit. Notices wait on sockets, which have their own.
    pool, size = {
        QUICK: ("prefork", PROCESSES),
        BOTS: ("prefork", settings.bot_processes),
        SLOW: ("prefork", PROCESSES),
        NOTICES: ("threads", THREADS),
    }[role]
    # Its worry about root is for pickled tasks. Ours are JSON.
    warnings.simplefilter("ignore", SecurityWarning)
    app.celery.Worker(
        queues=[role],
        hostname=f"{role}@%h",
        pool=pool,
        concurrency=size,
        max_memory_per_child=MOST_KILOBYTES,
        loglevel="WARNING",
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    ).start()
