"""For a first game: it gives a newcomer time to work out the cure."""

from bots.contract import Appraiser, Decision
from bots.herbalism.easy import Easy
from games.herbalism.table import HerbalismTable

TURNS_BEFORE_CURING = 5  # turns of its own
CLAIMS = ("cure", "answer", "follow")


class Gentle(Appraiser):
    """Plays as `Easy`, but names no cure until late, or until someone is out and only watching."""

    def values(self, decision: Decision) -> list[float]:
        table, values = decision.match.table, Easy().values(decision)
        assert isinstance(table, HerbalismTable)
        is_late = table.closed or table.turns > TURNS_BEFORE_CURING * len(table.seats)
        change = 1 if is_late else -1
        return [
            value + change * (action["type"] in CLAIMS)
            for action, value in zip(decision.actions, values, strict=True)
        ]
