"""Compares settings of a Herbalism bot: `python -m training.herbalism LEVEL MATCHES FIELD=A,B,C …`.

Each contender draws every listed field at random, so one run measures all the fields at once.
Normal contenders fill the table and play each other; a hard one plays three normal bots.
"""

import sys
from collections import defaultdict
from random import Random
from statistics import fmean, stdev

from bots.contract import Bot
from bots.herbalism.hard import Hard
from bots.herbalism.normal import Normal
from bots.offline import Practice

SEATS = 4


def main(level: str, matches: str, *fields: str) -> None:
    grid = {name: values.split(",") for name, values in (field.split("=") for field in fields)}
    kind = {"normal": Normal, "hard": Hard}[level]
    shares: dict[tuple[str, str], list[float]] = defaultdict(list)
    for number in range(int(matches)):
        seed = f"tuning {fields} {number}"
        random = Random(seed)
        drawn = {
            seat: {name: random.choice(values) for name, values in grid.items()}
            for seat in (range(SEATS) if kind is Normal else [number % SEATS])
        }
        bots: list[Bot] = [Normal()] * SEATS
        for seat, settings in drawn.items():
            bots[seat] = kind(**{name: float(value) for name, value in settings.items()})
        winners = Practice("herbalism", SEATS, seed).play(bots)
        for seat, settings in drawn.items():
            for setting in settings.items():
                shares[setting].append((seat in winners) / len(winners))
    for name, values in grid.items():
        for value in values:
            won = shares[name, value]
            print(f"{name}={value}: {fmean(won):.1%} ± {1.96 * stdev(won) / len(won) ** 0.5:.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
