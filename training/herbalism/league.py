"""Rivals for `hard`. The classes can be named in `potager arena`."""

from collections.abc import Callable
from random import Random

from bots.contract import Bot, Decision, Uniform
from bots.herbalism.easy import Easy
from bots.herbalism.normal import Normal
from games.contract import Action

TEMPERS = (0.2, 0.25, 0.28, 0.35, 0.5, 0.75)


class Deducer:
    """Keeps exact odds, and cures at its temper. One that has none draws it for the match."""

    temper: float | None = None

    def choose(self, decision: Decision) -> Action:
        self.temper = self.temper or decision.random.choice(TEMPERS)
        return Normal(cure=self.temper, cure_late=self.temper).choose(decision)


Cures20, Cures25, Cures28, Cures35, Cures50, Cures75 = ONE_TEMPER = [
    type(f"Cures{temper:.0%}", (Deducer,), {"temper": temper}) for temper in TEMPERS
]


def table_of(random: Random, past_self: Callable[[], Bot]) -> list[Bot]:
    """Three rivals: often of one kind, and otherwise each of its own."""
    kinds: list[Callable[[], Bot]] = [*ONE_TEMPER, Normal, Easy, Uniform, past_self]
    kinds += [Cures20, Cures25, Cures28, past_self] * 2  # those that it finds hardest
    drawn = random.choices(kinds, k=3)
    return [kind() for kind in (drawn if random.random() < 0.5 else drawn[:1] * 3)]
