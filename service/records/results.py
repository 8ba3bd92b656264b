"""A player's results, for a spreadsheet."""

from collections.abc import Iterator

from events.pausing import pause
from games.catalog import GAMES
from games.contract import Json, Seat
from games.places import is_draw
from projections import directory
from service.play import lists
from service.store.potager import Potager
from service.validation.spreadsheets import as_text, encoded

_RIVALS = range(1, max(game.seats[-1] for game in GAMES.values()))
COLUMNS = ["ended_at", "game", "page", "rated", "rounds", "seat", "result", "score"]
COLUMNS += [f"rival_{number}{part}" for number in _RIVALS for part in ("", "_score")]
COLUMNS += ["place"]


def as_csv(app: Potager, player: str) -> bytes:
    return encoded([COLUMNS, *_rows(app, player)])


def _rows(app: Potager, player: str) -> Iterator[list[object]]:
    cursor = None
    while True:
        rows, cursor = app.directory.page(directory.of_player(player, ended=True), cursor)
        for row, match in zip(rows, lists.listed(app, rows), strict=True):
            if (seat := row.seat_of(player)) is not None:
                yield _row(match, seat)
        if not cursor:
            return
        pause()


def _row(match: Json, seat: Seat) -> list[object]:
    place = match["places"][seat] if match["places"] else ""
    row = [
        match["updated_at"],
        match["game"],
        f"/m/{match['id']}",
        int(match["rated"]),
        match["round"],
        seat,
        _result(match["places"], seat) if place else match["status"],
        match["scores"][seat],
    ]
    for other, rival in enumerate(match["players"]):
        if other != seat:
            name = (rival["name"] or "") + (" (program)" if rival["program"] else "")
            row += [as_text(name), match["scores"][other]]
    return row + [""] * (COLUMNS.index("place") - len(row)) + [place]


def _result(places: list[int], seat: Seat) -> str:
    if is_draw(places):
        return "drawn"
    return "won" if places[seat] == 1 else "lost"
