"""What a hard bot's decision costs a worker, which rereads the round each time.

    python -m benchmarks.bots_cost [MATCHES]

Times are this process's CPU time. The classes here are rivals for `potager arena`.
"""

import resource
import sys
from collections import Counter
from dataclasses import replace
from time import process_time

from bots.catalog import KITS
from bots.contract import Bot
from bots.herbalism.normal import Normal
from bots.offline import Practice
from games.contract import Json
from games.herbalism.table import TESTS
from service.botkit.arena import percentile


class Eager(Normal):
    def __init__(self) -> None:
        super().__init__(cure=0.28, cure_late=0.35)


class Cautious(Normal):
    def __init__(self) -> None:
        super().__init__(cure=0.75, cure_late=0.75, follow=0.7, staying=1.5)


ADVANCED = {"actions": list(TESTS), "predictions": True}
TABLES: list[tuple[str, int, Json, Bot]] = [
    ("artichokes", 2, {}, KITS["artichokes"].levels["normal"]),
    ("artichokes", 4, {"rhubarb": True}, KITS["artichokes"].levels["normal"]),
    ("herbalism", 4, {}, Normal()),
    ("herbalism", 4, ADVANCED, Cautious()),
]


def measure(game: str, seats: int, options: Json, rival: Bot, matches: int) -> Counter[float]:
    took: Counter[float] = Counter()
    for number in range(matches):
        practice = Practice(game, seats, f"benchmark {number}", options)
        for decision in practice.decisions():
            if decision.seat == number % seats:
                started = process_time()
                action = KITS[game].bot("hard").choose(replace(decision, readers={}))
                took[round(1000 * (process_time() - started), 1)] += 1
            else:
                action = rival.choose(decision)
            practice.act(decision.seat, action)
    return took


if __name__ == "__main__":
    for table in TABLES:
        took = measure(*table, matches=int(sys.argv[1]) if sys.argv[1:] else 50)
        print(
            f"{table[:3]}: {took.total()} decisions, median {percentile(took, 0.5)} ms, "
            f"99th percentile {percentile(took, 0.99)} ms, longest {max(took)} ms"
        )
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
