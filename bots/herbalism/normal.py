"""Knows the exact odds, asks what tells it most, and cures once they are good enough."""

from dataclasses import dataclass

from bots.contract import Appraiser, Decision
from bots.herbalism.asking import foresee, merit, tests_among
from bots.herbalism.deals import Deals
from bots.herbalism.hands import HELD
from games.contract import Action
from games.herbalism.table import PAIRS, HerbalismTable

TURNS_BEFORE_CURING = 6  # turns of its own, after which it cures anyway


@dataclass(frozen=True)
class Normal(Appraiser):
    """No one temper suits every table, so its own is a compromise."""

    cure: float = 0.4
    cure_late: float = 0.45  # once a seat is out, when there is less hurry
    follow: float = 0.45
    staying: float = 0.55  # its chance of winning after a failed call, relative to an even share

    def values(self, decision: Decision) -> list[float]:
        table, deals = decision.match.table, decision.read(Deals)
        assert isinstance(table, HerbalismTable)
        odds = dict(zip(PAIRS, deals.odds().tolist(), strict=True))
        enough = self.cure_late if table.closed else self.cure
        patient = table.turns <= TURNS_BEFORE_CURING * len(table.seats)

        def margin(action: Action) -> float:
            match action["type"]:
                case "cure":
                    return float(odds[action["pair"]] - patient * enough)
                case "answer":
                    return float(3 * odds[action["pair"]])
                case "follow":
                    return float(2 * (odds[action["pair"]] - self.follow))
                case "pass" if table.step == "call":
                    all_wrong = 1 - sum(odds[pair] for pair in table.answered())
                    return float(3 * all_wrong * self.staying / len(table.holders()))
                case "predict":
                    return 2 * contains(deals, action["colour"]) - 1.2
                case "give":
                    return -table.hands[decision.seat].count(action["colour"])
            return 0

        values = [margin(action) for action in decision.actions]
        for target, listed in tests_among(decision.actions).items():
            tests = list(listed.values())
            merits = merit(tests, foresee(deals.piles, deals.weights, target, tests))
            for place, worth in zip(listed, merits.tolist(), strict=True):
                values[place] = (worth - 1) / 1000  # so that only a good enough cure ranks higher
        return values


def contains(deals: Deals, colour: str) -> float:
    """The chance that the cure holds this colour."""
    return float(deals.weights @ (HELD[colour][deals.piles[-1]] > 0))
