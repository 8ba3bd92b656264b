"""Bring a match's row in the directory up to date."""

from events.drafting import Draft
from events.entry import seconds
from projections.history import History
from service.jobs import Job
from service.settings import Settings
from service.wiring import Potager

MERGE = 1.5  # moves within this many seconds share one update


def due(drafted: Draft, settings: Settings) -> float | None:
    # Only the public lists show every move.
    listed = drafted.entry.seat is None or drafted.match.visibility == "public"
    return seconds(drafted.entry.at) + MERGE if listed else None


def run(app: Potager, history: History, detail: str) -> None:
    app.directory.update(history)


job = Job(run, due)
