"""Choosing a bot's settings. Each match draws all of them at random, so one run measures each."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from random import Random
from statistics import fmean, stdev

from bots.contract import Bot
from bots.offline import Practice

SEATS = 4

Grid = Mapping[str, Sequence[float]]


def tune(
    kind: Callable[..., Bot], grid: Grid, rivals: Callable[[Random], list[Bot]], matches: int
) -> dict[str, float]:
    """The best value of each setting, by the lead in points: it varies less than who wins."""
    leads: dict[tuple[str, float], list[float]] = defaultdict(list)
    for number in range(matches):
        random, seat = Random(f"tuning {number}"), number % SEATS
        settings = {name: random.choice(values) for name, values in grid.items()}
        bots = rivals(random)
        bots.insert(seat, kind(**settings))
        practice = Practice("herbalism", SEATS, f"tuning {number}")
        practice.play(bots)
        for setting in settings.items():
            leads[setting].append(practice.match.scores[seat] - fmean(practice.match.scores))
    for (name, value), each in sorted(leads.items()):
        print(f"{name}={value}: {fmean(each):+.2f} ± {1.96 * stdev(each) / len(each) ** 0.5:.2f}")
    means = {setting: fmean(each) for setting, each in leads.items()}
    return {name: max((means[name, v], v) for v in values)[1] for name, values in grid.items()}
