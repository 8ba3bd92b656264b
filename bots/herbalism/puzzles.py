"""The daily puzzle: only one pair can be the cure. Name it."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from bots.contract import Decision
from bots.herbalism.deals import Deals
from bots.herbalism.normal import Normal
from bots.herbalism.notebook import bounds
from bots.offline import Practice
from bots.puzzles import Puzzle, Puzzles
from games.contract import Action, Json, Opening
from games.herbalism.table import PAIRS, HerbalismTable, Pair
from projections.scripting import plan_of

LEAST_CLUES = 2
ASKER = Normal(cure=inf)


class Level(NamedTuple):
    seats: int
    tests: list[str]
    turns: range  # on which the puzzle may be set


WEEK = (
    Level(3, ["appeal"], range(4, 7)),
    Level(3, ["inquire"], range(5, 8)),
    Level(3, ["feed", "appeal"], range(6, 9)),
    Level(3, ["inquire", "brew"], range(7, 10)),
    Level(4, ["appeal"], range(8, 11)),
    Level(4, ["feed", "appeal"], range(9, 12)),
    Level(4, ["inquire", "feed", "brew", "appeal"], range(11, 14)),
)


class NameTheCure(Puzzles):
    def search(self, seed: str, level: int) -> Puzzle | None:
        seats, tests, turns = WEEK[level]
        # The notebook would show the answer.
        options = {"actions": tests, "notebook": False, "target_score": 1}
        practice = Practice("herbalism", seats, seed, options)
        for decision in practice.decisions():
            table, deals = decision.match.table, decision.read(Deals)
            assert isinstance(table, HerbalismTable)
            if table.turns > turns[-1]:
                break
            if table.step == "turn" and table.turns in turns and len(_left(deals)) == 1:
                _, *after_the_deal = _steps(decision)
                if sum(bool(step["pairs"]) for step in after_the_deal) >= LEAST_CLUES:
                    plan = plan_of(practice.history, Opening())
                    return Puzzle(plan, decision.seat, table.turns + level / 10)
            practice.act(decision.seat, ASKER.choose(decision))
        return None

    def clues(self, start: Decision) -> Json:
        return {}

    def is_over(self, table: HerbalismTable, moves: list[Action]) -> bool:
        return table.over or table.step != "call"

    def is_right(self, decision: Decision, action: Action) -> bool:
        return action["type"] == "cure" and [action["pair"]] == _left(decision.read(Deals))

    def solution(self, start: Decision) -> Json:
        steps = [step for step in _steps(start) if step["pairs"]]
        return {"pair": _left(start.read(Deals))[0], "steps": steps}


def _steps(start: Decision) -> Iterator[Json]:
    """What the deal and each test ruled out. A test and its reply are one clue."""
    deals = Deals(start.seat)
    for entry in start.history:
        if any(event["type"] == "turn_began" for event in entry["events"]):
            before = _left(deals)
            deals.catch_up(each for each in start.history if each["seq"] <= entry["seq"])
            *hands, cure = map(bounds, deals.piles)
            pairs = [pair for pair in before if pair in deals.ruled_out]
            yield {"seq": entry["seq"], "pairs": pairs, "hands": hands, "cure": cure}


def _left(deals: Deals) -> list[Pair]:
    return [pair for pair in PAIRS if pair not in deals.ruled_out]
