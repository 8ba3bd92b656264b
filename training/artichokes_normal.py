"""Tunes the normal Artichokes bot: `python -m training.artichokes_normal`.

Each step nudges all the tastes at random, plays the nudge against its opposite on one deal from
both seats, and moves towards the winner.
"""

import json
from random import Random

from bots.artichokes.normal import TASTES, Tastes, rate
from bots.artichokes.sketch import ARTICHOKES_NEEDED, moves
from games.artichokes.table import VEGETABLES
from training.duel import Policy, duel

STEPS = 50_000
NUDGE = 0.4
URGES = {"carrot": 5, "broccoli": 4, "onion": 3, "potato": 3, "leek": 3, "eggplant": 2}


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
        "urge": dict.fromkeys(VEGETABLES, 1) | URGES,
        "per_artichoke": {"beet": 1, "eggplant": 1},
    }
    for step in range(STEPS):
        way = {name: {c: random.choice((-1, 1)) for c in row} for name, row in tastes.items()}
        more, less = (policy(moved(tastes, way, by)) for by in (NUDGE, -NUDGE))
        lead = (duel([more, less], Random(step)) == 0) - (duel([less, more], Random(step)) == 0)
        tastes = moved(tastes, way, lead * (0.002 + 0.02 * (1 - step / STEPS)))
    rounded = {name: {c: round(t, 2) for c, t in row.items()} for name, row in tastes.items()}
    TASTES.write_text(json.dumps(rounded, indent=2) + "\n")


if __name__ == "__main__":
    main()
