"""How a newcomer fares at each rung of quick play, and what hints and puzzles cost.

python -m benchmarks.learning [MATCHES]
"""

import sys
from dataclasses import replace
from statistics import median
from time import process_time

from bots.catalog import KITS
from bots.kit import Kit, Rung
from bots.offline import Practice
from games.catalog import GAMES

WEEKS = 20


def by_hints(game: str, kit: Kit, rung: Rung, matches: int) -> str:
    """One seat only follows hints. It goes round the table from match to match."""
    assert kit.hint
    seats, wins, costs = max(2, GAMES[game].seats[0]), 0, []
    for number in range(matches):
        practice = Practice(game, seats, f"learning {number}", rung.options, level=rung.level)
        learner = number % seats
        for decision in practice.decisions():
            if decision.seat == learner:
                started = process_time()
                action = kit.hint(replace(decision, readers={})).action
                costs.append(process_time() - started)
            else:
                action = kit.bot(rung.level).choose(decision)
            practice.act(decision.seat, action)
        wins += learner in practice.match.winners
    cost = f"{1000 * median(costs):.0f} ms, at most {1000 * max(costs):.0f}"
    return f"{game}, {rung.level}, {rung.options}: won {wins / matches:.0%}; a hint took {cost}"


def weeks(game: str, kit: Kit) -> str:
    assert kit.puzzles
    costs = []
    for number in range(WEEKS):
        started = process_time()
        kit.puzzles.week(f"learning {number}")
        costs.append(process_time() - started)
    return f"{game}: a week of puzzles took {median(costs):.1f} s, at most {max(costs):.1f}"


if __name__ == "__main__":
    for game, kit in KITS.items():
        for rung in kit.ladder if kit.hint else ():
            print(by_hints(game, kit, rung, int(sys.argv[1]) if sys.argv[1:] else 200))
        if kit.puzzles:
            print(weeks(game, kit))
