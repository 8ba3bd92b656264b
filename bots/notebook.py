"""The notebook: what follows for certain from one viewer's history."""

from bots.artichokes.counting import Count
from bots.artichokes.holding import counts
from bots.herbalism.deals import Deals
from bots.herbalism.hands import HELD, Ints
from games.artichokes.table import ArtichokesTable
from games.contract import Json, Seat, Table
from games.herbalism.table import PAIRS, HerbalismTable
from games.piles import FACE_DOWN


def page(table: Table | None, seat: Seat | None, history: list[Json]) -> Json:
    """`table` is the viewer's own. What does not apply to it is None."""
    blank: Json = dict.fromkeys(("hands", "cure", "pairs", "clean_draw"))
    if isinstance(table, HerbalismTable):
        return blank | _deductions(Deals(seat).catch_up(history))
    if isinstance(table, ArtichokesTable) and seat is not None and not table.over:
        count = Count(seat).catch_up(history)
        exact = FACE_DOWN not in counts(count.holding(table, seat).pool)
        return blank | {"clean_draw": {"chance": count.clean_draw(table), "exact": exact}}
    return blank


def _deductions(deals: Deals) -> Json:
    *hands, cure = map(_bounds, deals.piles)
    pairs = [
        {
            "pair": pair,
            "possible": odds > 0,
            "odds": odds,
            "ruled_out_by": deals.ruled_out.get(pair),
        }
        for pair, odds in zip(PAIRS, deals.odds().tolist(), strict=True)
    ]
    return {"hands": hands, "cure": cure, "pairs": pairs}


def _bounds(hands: Ints) -> Json:
    return {
        c: {"min": int(held[hands].min()), "max": int(held[hands].max())}
        for c, held in HELD.items()
    }
