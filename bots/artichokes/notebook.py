"""The notebook: each seat's artichokes, and a seat's chance of a clean draw if it ended now."""

from typing import ClassVar

from bots.artichokes.bounds import Bounds
from bots.artichokes.counting import Count
from bots.kit import Notebook
from games.artichokes.table import ArtichokesTable
from games.contract import Json, Seat


class ArtichokesNotebook(Notebook):
    keys: ClassVar = {
        "artichokes_left": {
            "type": "array",
            "items": {
                "type": "object",
                "properties": {"min": {"type": "integer"}, "max": {"type": "integer"}},
                "required": ["min", "max"],
            },
        },
        "clean_draw": {
            "type": "object",
            "properties": {"chance": {"type": "number"}, "exact": {"type": "boolean"}},
            "required": ["chance", "exact"],
        },
    }

    def __init__(self, seat: Seat | None) -> None:
        super().__init__(seat)
        self._bounds, self._count = Bounds(seat), Count(seat)

    def read(self, entry: Json) -> None:
        self._bounds.read(entry)
        self._count.read(entry)

    def page(self, table: ArtichokesTable, odds: bool) -> Json:
        page: Json = {"artichokes_left": self._bounds.owned(table)}
        if self.seat is not None and not table.over:
            count = self._count
            page["clean_draw"] = {"chance": count.clean_draw(table), "exact": count.is_exact}
        return page
