"""Doing the work that an outbox marker stands for."""

import logging
from time import perf_counter, time

import redis
from redis.exceptions import ClusterError

from events.outbox import Lease, Marker
from events.replicas import Unconfirmed
from service.ops import metrics
from service.store.potager import Potager
from service.validation.problems import NoSuchMatch, NoSuchTournament
from workers.tasks import LEASE_SECONDS, TASKS

# These are no fault of the task, which must run again as soon as the store is back.
OUTAGES = (
    redis.ConnectionError,
    redis.TimeoutError,
    redis.OutOfMemoryError,
    redis.ReadOnlyError,
    ClusterError,
    Unconfirmed,
)
FREE_TRIES = 2
LONGEST_WAIT = 300

logger = logging.getLogger(__name__)


def perform(app: Potager, lease: Lease) -> None:
    """If this raises or is killed, the marker stays, and comes due again when its lease ends."""
    started, kind = perf_counter(), lease.marker.kind
    try:
        again = TASKS[kind].run(app, lease.marker)
    except NoSuchMatch:
        # If it has a log, its game has been removed, and may be put back.
        again = time() + LONGEST_WAIT if app.log.last(lease.marker.subject) else None
    except NoSuchTournament:
        again = time() + LONGEST_WAIT if app.tournaments.log.last(lease.marker.subject) else None
    app.outbox.settle(lease, time(), again)
    metrics.note("task", kind, perf_counter() - started)


def failed(app: Potager, marker: Marker, error: BaseException) -> None:
    """Tell the operator, and try work that keeps failing less and less often."""
    kind = marker.kind
    about = {"match": marker.subject, "kind": kind}
    metrics.note("task_failures", kind)
    if isinstance(error, OUTAGES) or str(error).startswith("MISCONF"):
        logger.warning("A task is waiting for Redis: %s", error, extra=about)
        return
    logger.error("A task failed.", exc_info=error, extra=about)
    over = app.outbox.count_failure(marker) - FREE_TRIES
    if over > 0:
        lease = LEASE_SECONDS.get(kind, LONGEST_WAIT)
        app.outbox.postpone(marker, time() + min(lease * 2**over, LONGEST_WAIT))
