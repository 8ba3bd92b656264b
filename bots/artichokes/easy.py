"""A beginner: it goes for the cards that compost, and plays all that it can without a plan."""

from bots.contract import Appraiser, Decision
from games.artichokes.table import ARTICHOKE, ArtichokesTable
from games.contract import Action

COMPOSTERS = ("carrot", "broccoli", "onion", "eggplant", "potato")


class Easy(Appraiser):
    def values(self, decision: Decision) -> list[float]:
        table = decision.match.table
        assert isinstance(table, ArtichokesTable)
        return [value(action, table) for action in decision.actions]


def value(action: Action, table: ArtichokesTable) -> float:
    match action["type"]:
        case "harvest":
            return action["card"] in COMPOSTERS
        case "play" if action.get("pick") == ARTICHOKE:
            return -1
        case "play":
            return 3 if action["card"] == "carrot" else 1 + (action["card"] in COMPOSTERS)
        case "peas":
            return action["keep"] in COMPOSTERS
        case "leek":
            return bool(action["take"] != (ARTICHOKE in table.revealed))
        case "pass_cards":
            return int(action["cards"].count(ARTICHOKE))
    return 0
