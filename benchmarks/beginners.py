"""Players who know only what the lessons say, for the arena.

potager arena artichokes benchmarks/beginners.py:Gardener easy
"""

from bots.contract import Appraiser, Decision
from bots.herbalism.deals import Deals
from games.contract import Action
from games.herbalism.table import COLOURS_OF, PAIRS


class Gardener(Appraiser):
    """Harvests and plays what composts, best what also leaves its deck. All else is at random."""

    def values(self, decision: Decision) -> list[float]:
        liked = {"carrot": 3, "onion": 2, "broccoli": 1, "eggplant": 1, "potato": 1}
        return [
            liked.get(action.get("card") or action.get("keep", ""), 0)
            for action in decision.actions
        ]


class Herbalist(Appraiser):
    """Asks the fullest hand about colours in doubt, and names the last pair that is left."""

    def values(self, decision: Decision) -> list[float]:
        table, odds = decision.table, decision.read(Deals).odds()
        left = [pair for pair, chance in zip(PAIRS, odds, strict=True) if chance]
        in_doubt = {colour for pair in left for colour in COLOURS_OF[pair]}

        def value(action: Action) -> float:
            match action["type"]:
                case "cure" | "answer" | "follow":
                    return 100 if left == [action["pair"]] else -1 - (action["pair"] not in left)
                case "give":
                    return -table["hands"][decision.seat].count(action["colour"])
                case "pass" | "predict":
                    return action["type"] == "pass"
            is_useful = in_doubt >= set(COLOURS_OF[action["pair"]])
            return 20 * is_useful + table["hand_sizes"][action["target"]]

        return [value(action) for action in decision.actions]
