"""Score a round that has ended, and deal the next or finish the match."""

from events.drafting import Draft
from events.entry import seconds
from games import commands
from projections.history import History
from service.jobs import Job
from service.settings import Settings
from service.wiring import Potager


def due(drafted: Draft, settings: Settings) -> float | None:
    return seconds(drafted.entry.at) if drafted.match.awaits_tally else None


def run(app: Potager, history: History, detail: str) -> None:
    app.matches.run(
        history, lambda match: commands.tally(match) if match.awaits_tally else iter(())
    )


job = Job(run, due)
