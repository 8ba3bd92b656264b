"""What a caller is shown: a projection, with today's names and the deadline added."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from events.entry import iso
from events.redaction import Viewer, redact
from games.contract import Json, Seat
from games.match import Match
from projections import view as projection
from projections.history import History
from projections.programs import is_program
from service.people import rivals
from service.play import access
from service.store.clocks import on_the_clock
from service.store.potager import Potager
from service.validation.names import Person, unclear

LOG_PAGE = 500


def view(app: Potager, history: History, viewer: Viewer) -> Json:
    shown, players = projection.view(history, viewer), list(history.match.players)
    shown["deadline"] = deadline(app, history, viewer)
    return named(shown, players, app.players.names(players))


def deadline(app: Potager, history: History, viewer: Viewer) -> str | None:
    """The viewer's own, or else the next to fall."""
    match = history.match
    if not on_the_clock(match):
        return None
    deadlines = app.clocks.deadlines(match)
    own = deadlines.get(viewer) if isinstance(viewer, int) else None
    return iso(own or min(deadlines.values()))


def named(shown: Json, players: Sequence[str | None], names: Mapping[str, str]) -> Json:
    for sitter, player in zip(shown["players"], players, strict=True):
        sitter["name"] = names.get(player or "") or (sitter["bot"] and f"Bot ({sitter['bot']})")
        sitter["program"] = is_program(player)
    for seat in unclear_seats(players, names):
        shown["players"][seat]["number"] = seat + 1
    return shown


def unclear_seats(players: Sequence[str | None], names: Mapping[str, str]) -> list[Seat]:
    """Those that are shown with their number, since the name alone would not say who it is."""
    return _unclear(tuple(players), tuple(names.items()))


@lru_cache(4096)  # since every view asks
def _unclear(players: tuple[str | None, ...], names: tuple[tuple[str, str], ...]) -> list[Seat]:
    seated = ((seat, player) for seat, player in enumerate(players) if player)
    return unclear({seat: Person(dict(names).get(each), is_program(each)) for seat, each in seated})


def people(app: Potager, match: Match) -> dict[Seat, Json]:
    """The people who are seated, with their ids, and named as the table names them."""
    players = list(match.players)
    seated = {players.index(each["id"]): each for each in rivals.named(app, players)}
    for seat in seated.keys() & unclear_seats(players, app.players.names(players)):
        seated[seat]["number"] = seat + 1
    return seated


def log(app: Potager, id: str, player: str | None, after: int, wanted: Viewer | None) -> Json:
    viewer, until = access.sight(access.open_match(app, id, player), player, wanted)
    last = min(until, after + LOG_PAGE)
    entries = app.log.scan(id, after + 1, last) if after < last else []
    return {
        "entries": [redact(entry, viewer) for entry in entries],
        "next": last if last < until else None,
    }
