"""Bring a match's row in the directory up to date."""

from events.drafting import Draft
from events.entry import seconds
from projections.history import History
from service.jobs import Job
from service.settings import Settings
from service.wiring import Potager

MERGE = 1.5  # moves within this many seconds share one update


def due(drafted: Draft, settings: Settings) -> float | None:
    # Only the public lists show play. The others need to know who sits where, and of the end.
    _, entry, match = drafted
    is_play = entry.seat is not None or (entry.base == entry.seq and match.round > 1)
    return None if is_play and match.visibility != "public" else seconds(entry.at) + MERGE


def run(app: Potager, history: History, detail: str) -> None:
    app.directory.update(history)


job = Job(run, due)
