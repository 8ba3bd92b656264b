"""Compress the log of a match that has ended, since Redis holds everything in memory."""

from events.drafting import Draft
from events.entry import seconds
from projections.history import History
from service.jobs import SLOW, Job
from service.settings import Settings
from service.wiring import Potager

REST = 600  # a match is replayed most just after its end


def due(drafted: Draft, settings: Settings) -> float | None:
    return seconds(drafted.entry.at) + REST if drafted.match.ended else None


def run(app: Potager, history: History, detail: str) -> None:
    if history.match.ended:
        entries = app.log.read(history.id)
        if len(entries) == history.seq:
            app.log.pack(history.id, entries)


job = Job(run, due, queue=SLOW, lease=60)
