"""The time to draw a link's picture, and its size, at random moments of seeded bot matches.

    python -m benchmarks.previews [MATCHES]

Times are this process's CPU time.
"""

import sys
from collections import defaultdict
from random import Random
from statistics import median
from time import process_time

from events.redaction import SPECTATOR
from projections.history import History
from projections.view import view
from service.previews.drawing import draw
from tests.support.records import played

if __name__ == "__main__":
    samples = defaultdict(list)
    for number in range(int(sys.argv[1]) if sys.argv[1:] else 100):
        entries = played(number).entries
        history = History("measured", entries[: Random(number).randint(1, len(entries))])
        shown, started = view(history, SPECTATOR), process_time()
        size = len(draw(shown))
        samples[shown["game"]].append(((process_time() - started) * 1000, size / 1000))
    for game, measured in samples.items():
        for unit, figures in zip(("ms", "KB"), zip(*measured, strict=True), strict=True):
            print(f"{game}: median {median(figures):.0f} {unit}, most {max(figures):.0f} {unit}")
