"""A viewer's notebook, and the private marks that a seat adds to it."""

from cachetools import LRUCache

from bots.catalog import KITS
from bots.kit import Notebook
from events.redaction import Viewer, redact
from games.contract import Json, Seat
from games.match import Match
from projections.history import History
from service.play import access
from service.store.limits import Rate
from service.store.marks import RoundMarks
from service.store.potager import Potager
from service.validation.problems import Problem, Reason, invalid, not_offered

MARKING = Rate("marks", 300, 60)
MOST_MARKS = 64  # in a round

# A page has the keys of every game. Those of other games are null.
KEYS = {
    key: schema
    for kit in KITS.values()
    if kit.notebook
    for key, schema in kit.notebook.keys.items()
}

# Keyed by an entry's bytes, not its seq, since a restore can change which entry has that seq.
_pages: LRUCache[tuple[str, bytes, Viewer, bool], Json] = LRUCache(256)
_readers: LRUCache[tuple[str, bytes, Viewer], Notebook] = LRUCache(256)


def read(
    app: Potager, id: str, player: str | None, at: int | None, eyes: Viewer | None, odds: bool
) -> Json:
    history, viewer = access.moment(app, id, player, at, eyes)
    match = history.match
    _check_allowed(match)
    shown, round = page(history, viewer, odds), match.round
    if player is None or viewer != match.seat_of(player):
        return shown | {"marks": None}
    return shown | {"marks": app.marks.get(player, id, round)}


def is_on(match: Match) -> bool:
    kind = KITS[match.game_id].notebook
    return kind is not None and kind.is_allowed(match.options)


def page(history: History, viewer: Viewer, odds: bool = False) -> Json:
    """The notebook of a match in which it `is_on`. The result is shared: do not change it."""
    key = history.id, history.last.raw, viewer, odds
    if (shown := _pages.get(key)) is None:
        known, seat = history.known_to(viewer), viewer if isinstance(viewer, int) else None
        about = {"game": known.game_id, "seq": known.seq, "round": max(known.round, 1)}
        found = _reader(history, viewer, seat).page(known.table, odds) if known.table else {}
        shown = _pages[key] = about | {"seat": seat} | dict.fromkeys(KEYS) | found
    return shown


def _reader(history: History, viewer: Viewer, seat: Seat | None) -> Notebook:
    """Carries on from the latest entry for which a page was made, so a feed reads each once."""
    kind = KITS[history.known_to(viewer).game_id].notebook
    assert kind
    earlier = ((history.id, entry.raw, viewer) for entry in reversed(history.entries))
    reader = next((_readers.pop(key) for key in earlier if key in _readers), None) or kind(seat)
    reader.catch_up(redact(entry, viewer) for entry in history.after(reader.seq))
    _readers[history.id, history.last.raw, viewer] = reader
    return reader


def mark(app: Potager, id: str, player: str, round: int, marks: RoundMarks) -> Json:
    """Replace the player's marks. They never enter the log."""
    match = access.open_as_seated(app, id, player).match
    _check_allowed(match)
    if round != match.round:
        raise Problem(409, "stale_round", "Marks can be made only in the latest round.")
    app.limits.spend(MARKING, player)
    return {"round": round, "marks": app.marks.update(player, id, round, lambda _: marks)}


def change_marks(
    app: Potager, id: str, player: str, round: int, marks: dict[str, str | None]
) -> Json:
    """Any round so far will do, since a change may have been made just before its round ended."""
    match = access.open_as_seated(app, id, player).match
    _check_allowed(match)
    if round > match.round:
        raise Problem(404, "no_such_round", "The match has not reached that round.")
    app.limits.spend(MARKING, player)

    def merge(before: RoundMarks) -> RoundMarks:
        after = {name: value for name, value in (before | marks).items() if value is not None}
        if len(after) > MOST_MARKS:
            raise invalid("marks", Reason("A round has room for %(most)s marks.", most=MOST_MARKS))
        return after

    return {"round": round, "marks": app.marks.update(player, id, round, merge)}


def _check_allowed(match: Match) -> None:
    if not KITS[match.game_id].notebook:
        raise not_offered("This game has no notebook.")
    # Spectators are refused too, or a seat would only have to sign out to read theirs.
    if not is_on(match):
        raise Problem(403, "notebook_off", "This table plays without the notebook.")
