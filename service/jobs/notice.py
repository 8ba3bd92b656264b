"""Work out who is owed a notice."""

from events.drafting import Draft
from events.entry import seconds
from projections.history import History
from service.jobs import SLOW, Job
from service.notices import delivery, schedule
from service.settings import Settings
from service.wiring import Potager


def due(drafted: Draft, settings: Settings) -> float | None:
    match = drafted.match
    if match.ended:
        return seconds(match.at) if any(match.players) else None
    asked = [match.questions[seat].since for seat in schedule.awaited(match)]
    return seconds(min(asked)) + schedule.wait(match, settings.notice_delay) if asked else None


def run(app: Potager, history: History, detail: str) -> float | None:
    later = delivery.plan(app, history)
    # A look that a new subscription asked for leaves what comes later to the match's own marker.
    return None if detail else later


job = Job(run, due, queue=SLOW, lease=10)
