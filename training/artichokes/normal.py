"""Tunes the normal Artichokes bot.

Each step nudges all the tastes at random, plays the nudge against its opposite on one deal from
both seats, and moves towards the winner.
"""

import json
from random import Random

from bots.artichokes.normal import TASTES, Tastes, rate
from bots.artichokes.sketch import ARTICHOKES_NEEDED, moves
from games.artichokes.table import VEGETABLES
from training.artichokes.sparring import Policy, spar

STEPS = 40_000
NUDGE = 0.8
URGES = {"carrot": 10, "broccoli": 7, "leek": 6, "peas": 6, "potato": 6, "onion": 5, "eggplant": 5}


def policy(tastes: Tastes) -> Policy:
    return lambda sketch: max(moves(sketch), key=lambda move: rate(tastes, sketch, move))


def moved(tastes: Tastes, way: Tastes, by: float) -> Tastes:
    return {
        name: {card: taste + by * way[name][card] for card, taste in row.items()}
        for name, row in tastes.items()
    }


def main() -> None:
    random = Random(0)
    tastes: Tastes = {
        "early": dict.fromkeys(VEGETABLES, 0),
        "late": dict.fromkeys(VEGETABLES, 0),
        "now": dict.fromkeys(ARTICHOKES_NEEDED, 0.5),
        "urge": dict.fromkeys(VEGETABLES, 3) | URGES,
        "per_artichoke": {"beet": 4, "eggplant": 3},
    }
    for step in range(STEPS):
        way = {name: {c: random.choice((-1, 1)) for c in row} for name, row in tastes.items()}
        more, less = (policy(moved(tastes, way, by)) for by in (NUDGE, -NUDGE))
        lead = (spar([more, less], Random(step)) == 0) - (spar([less, more], Random(step)) == 0)
        tastes = moved(tastes, way, lead * 0.016 * (1 - step / STEPS))
    rounded = {name: {c: round(t, 2) for c, t in row.items()} for name, row in tastes.items()}
    TASTES.write_text(json.dumps(rounded, indent=2) + "\n")


if __name__ == "__main__":
    main()
