"""The notebook: what each hand and the cure must and can hold, and the pairs that are left."""

from typing import ClassVar

from bots.herbalism.deals import Deals
from bots.herbalism.hands import HELD, Ints
from bots.kit import Notebook
from games.contract import Json
from games.herbalism.table import PAIRS, HerbalismTable

_BOUNDS_BY_COLOUR = {
    "type": "object",
    "additionalProperties": {
        "type": "object",
        "properties": {"min": {"type": "integer"}, "max": {"type": "integer"}},
        "required": ["min", "max"],
    },
}
_PAIR = {
    "type": "object",
    "properties": {
        "pair": {"type": "string"},
        "possible": {"type": "boolean"},
        "odds": {"type": ["number", "null"]},
        "ruled_out_by": {"anyOf": [{"$ref": "#/components/schemas/Entry"}, {"type": "null"}]},
    },
    "required": ["pair", "possible", "odds", "ruled_out_by"],
}


class Deductions(Deals, Notebook):
    keys: ClassVar = {
        "hands": {"type": "array", "items": _BOUNDS_BY_COLOUR},
        "cure": _BOUNDS_BY_COLOUR,
        "pairs": {"type": "array", "items": _PAIR},
    }

    @staticmethod
    def is_allowed(options: Json) -> bool:
        return bool(options["notebook"])

    def page(self, table: HerbalismTable, odds: bool) -> Json:
        *hands, cure = map(bounds, self.piles)
        pairs = [
            {
                "pair": pair,
                "possible": chance > 0,
                "odds": chance if odds else None,
                "ruled_out_by": self.ruled_out.get(pair),
            }
            for pair, chance in zip(PAIRS, self.odds().tolist(), strict=True)
        ]
        return {"hands": hands, "cure": cure, "pairs": pairs}


def bounds(hands: Ints) -> Json:
    return {
        colour: {"min": int(held[hands].min()), "max": int(held[hands].max())}
        for colour, held in HELD.items()
    }
