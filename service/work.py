"""Doing the work that an outbox marker stands for."""

from events.outbox import Marker
from service.problems import Problem
from service.wiring import Potager


def perform(app: Potager, marker: Marker) -> None:
    """If this raises or is killed, the marker stays, and comes due again when its lease ends."""
    kind, _, detail = marker.kind.partition(":")
    try:
        history = app.matches.load(marker.match)
    except Problem:
        app.outbox.settle(marker, 0)
        return
    seq = history.seq
    again = app.jobs[kind].run(app, history, detail)
    if again is None or history.seq == seq:
        app.outbox.settle(marker, history.seq, again)
    # Otherwise the log grew, and the entry that calls for more set the marker itself.
