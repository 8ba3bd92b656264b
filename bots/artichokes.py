"""The easy Artichokes bot: it takes any card, and plays whatever it can."""

from bots.contract import Decision
from games.artichokes.table import ARTICHOKE
from games.contract import Action


class Easy:
    def choose(self, decision: Decision) -> Action:
        best = max(map(_appeal, decision.actions))
        return decision.random.choice([a for a in decision.actions if _appeal(a) == best])


def _appeal(action: Action) -> int:
    if action["type"] == "pass_cards":
        return int(action["cards"].count(ARTICHOKE))
    return -2 if action["type"] == "end_turn" else -(action.get("pick") == ARTICHOKE)
