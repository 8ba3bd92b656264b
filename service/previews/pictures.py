"""Which moment of a match is pictured, and getting its picture from the cache or a worker."""

from events.outbox import Marker
from events.redaction import SPECTATOR
from games.contract import Json
from games.match import PUZZLE
from projections.history import History
from projections.view import view
from service.play import access
from service.play.offloading import result_of
from service.previews.drawing import fingerprint
from service.store.limits import Rate
from service.store.potager import Potager

KEPT_SECONDS = 300  # chat apps ask as a link is posted, and then keep a copy of their own
DRAWINGS = Rate("previews", 60, KEPT_SECONDS)  # an address
ALL_DRAWINGS = Rate("all-previews", 200, KEPT_SECONDS)  # bounds the memory that pictures take


def moment(app: Potager, id: str, at: int | None) -> History:
    """The match as a stranger may open it: at that entry if it has one, or else as it stands."""
    history = access.open_match(app, id, None)
    if history.match.origin_kind == PUZZLE:  # any later table would give the answer away
        at = history.last.base + history.match.past
    return app.matches.at(id, at) if at and 0 < at < history.seq else history


def spectators_view(history: History) -> Json:
    return view(history, SPECTATOR)


def marker_for(shown: Json) -> Marker:
    """The seq alone would not do: after a restore it can stand for another entry."""
    return Marker(shown["id"], "preview", f"{shown['seq']}.{fingerprint(shown)}")


def picture(app: Potager, marker: Marker, address: str) -> bytes:
    """The PNG that the marker's task makes. Only one that must be drawn counts against a limit."""
    if kept := app.results.get(marker):
        return kept
    app.limits.spend(DRAWINGS, address)
    app.limits.spend(ALL_DRAWINGS, "service")
    return result_of(app, marker)
