"""Leaving a request's heavy work to a worker, so that the web process stays free for moves."""

from time import monotonic, sleep, time

from events.outbox import Marker
from service.store.potager import Potager
from service.validation.problems import not_ready

WAIT_SECONDS = 10  # less than a page waits for an answer
POLL_SECONDS = 0.04


def result_of(app: Potager, marker: Marker) -> bytes:
    """What the marker's task puts in `app.results`. Other requests are served while it waits."""
    result, until = app.results.get(marker), monotonic() + WAIT_SECONDS
    if result is None:
        # One task at a time for each client, so that nobody can fill a queue.
        if not app.pacer.go_alone(WAIT_SECONDS):
            raise not_ready()
        app.outbox.add(marker, time())
    while result is None:
        if monotonic() > until:
            raise not_ready()
        pause()
        result = app.results.get(marker)
    return result


def pause() -> None:
    """Between two looks at what a worker is doing."""
    sleep(POLL_SECONDS)
