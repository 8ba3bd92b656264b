"""Measures our bots' marks on the programs' ladder: `python -m benchmarks.marks GAME MATCHES`.

The marks are the skills at which the ladder's own rule, over all of the matches, would move no
level up or down. Only their differences can be measured, so `normal` is held at a newcomer's 25.
"""

import sys
from collections import Counter
from itertools import cycle, islice, product

from openskill.models import PlackettLuce

from bots.catalog import KITS
from bots.offline import Practice
from games.catalog import GAMES
from games.places import places_in
from projections.ladder import MARK_SIGMA

LEVELS = ("easy", "normal", "hard")

Outcome = tuple[tuple[str, int], ...]  # each seat's level and place


def play(game: str, matches: int) -> list[Outcome]:
    """Every mixed seating of the smallest table in turn, on the default options."""
    seatings = [each for each in product(LEVELS, repeat=GAMES[game].seats[0]) if len({*each}) > 1]
    outcomes = []
    for number, levels in enumerate(islice(cycle(seatings), matches)):
        practice = Practice(game, len(levels), f"marks {number}", {})
        for decision in practice.decisions():
            practice.act(decision.seat, KITS[game].levels[levels[decision.seat]].choose(decision))
        outcomes.append(tuple(zip(levels, places_in(practice.match) or (), strict=True)))
    return outcomes


def fit(outcomes: list[Outcome]) -> dict[str, float]:
    model, marks, counts = PlackettLuce(), dict.fromkeys(LEVELS, 25.0), Counter(outcomes)
    for _ in range(100):
        moved = dict.fromkeys(LEVELS, 0.0)
        for outcome, times in counts.items():
            teams = [[model.rating(marks[level], MARK_SIGMA)] for level, _ in outcome]
            after = model.rate(teams, ranks=[place for _, place in outcome])
            for (level, _), (new,) in zip(outcome, after, strict=True):
                moved[level] += times * (new.mu - marks[level])
        marks = {level: mu + 40 * moved[level] / len(outcomes) for level, mu in marks.items()}
    return {level: round(mu - marks["normal"] + 25, 1) for level, mu in marks.items()}


if __name__ == "__main__":
    played = play(sys.argv[1], int(sys.argv[2]))
    half = len(played) // 2
    print("marks:", fit(played))
    print("from each half alone:", fit(played[:half]), fit(played[half:]))
