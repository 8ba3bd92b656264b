"""Judge a try at a puzzle. Until it can be judged, the bots answer what they are asked."""

from events.outbox import Marker
from service.learning import puzzles
from service.store.potager import Potager
from workers.tasks import bot


def run(app: Potager, marker: Marker) -> float | None:
    history = puzzles.judge(app, app.matches.load(marker.subject))
    return None if history.match.ended else bot.run(app, marker)
