"""Count a finished match towards its game's leaderboard."""

from events.drafting import Draft
from events.entry import seconds
from projections.history import History
from projections.ratings import Ratings, result_of
from service.jobs import SLOW, Job
from service.settings import Settings
from service.wiring import Potager


def due(drafted: Draft, settings: Settings) -> float | None:
    return seconds(drafted.entry.at) if result_of("", drafted.match) else None


def run(app: Potager, history: History, detail: str) -> None:
    if result := result_of(history.id, history.match):
        Ratings(app.redis, history.match.game_id).count(result)


job = Job(run, due, queue=SLOW, lease=60)
