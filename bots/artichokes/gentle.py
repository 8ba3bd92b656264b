"""For a first game: it collects vegetables, and has not learned which are worth having."""

from bots.artichokes.easy import Easy
from bots.contract import Decision


class Gentle(Easy):
    """Plays its cards as `Easy` does, but harvests at random."""

    def values(self, decision: Decision) -> list[float]:
        if decision.actions[0]["type"] == "harvest":
            return [0] * len(decision.actions)
        return super().values(decision)
