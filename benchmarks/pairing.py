"""How well tournaments are paired, for 3 to 40 entrants at each table size, and how quickly.

python -m benchmarks.pairing
"""

from math import ceil, log2
from time import process_time

from tests.support.tournaments import Played
from tournaments.tournament import FORMATS, LEAGUE

TABLES = [
    ("artichokes", 2),
    ("artichokes", 3),
    ("artichokes", 4),
    ("herbalism", 3),
    ("herbalism", 4),
]
COUNTS = range(3, 41)


def quality(format, game, size):
    """A Swiss has log2(entrants) rounds, rounded up."""
    played = [
        Played(
            count,
            game=game,
            format=format,
            table_size=size,
            rounds=None if format == LEAGUE else ceil(log2(count)),
        ).play_out()
        for count in COUNTS
    ]
    meetings = [times for each in played for times in each.meetings()]
    with_repeats = [len(each.state.entrants) for each in played if max(each.meetings()) > 1]
    return [
        format,
        f"{game}, {size}",
        f"{sum(max(times - 1, 0) for times in meetings) / sum(meetings):.1%}",
        max(with_repeats, default="none"),
        max(meetings),
        meetings.count(0) if format == LEAGUE else "",
        max(max(each.byes()) - min(each.byes()) for each in played),
        f"{max(abs(over) for each in played for over in each.first_turns()):.2f}",
    ]


def slowest_pairing(format, size, rounds=10):
    played, slowest = Played(256, format=format, table_size=size, rounds=rounds).begin(), 0
    for _ in range(rounds - 1):
        started = process_time()
        played.finish_round()
        slowest = max(slowest, process_time() - started)
    return slowest


if __name__ == "__main__":
    print("format | tables | meetings that repeat | largest field with one | most meetings", end="")
    print(" | pairs that never met | spread of byes | first turns off a fair share")
    for format in FORMATS:
        for table in TABLES:
            print(*quality(format, *table), sep=" | ", flush=True)
    for format in FORMATS:
        times = (f"{slowest_pairing(format, size):.2f} s at {size}" for size in (2, 3, 4))
        print(f"Pairing 256, {format}, at most:", ", ".join(times))
