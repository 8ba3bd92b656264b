"""Rules of thumb, whose numbers come from `training/artichokes/normal.py`."""

import json
from collections.abc import Mapping
from pathlib import Path

from bots.artichokes.counting import sketch_of
from bots.artichokes.holding import artichokes, counts, size
from bots.artichokes.sketch import ARTICHOKES_NEEDED, Move, Sketch
from bots.contract import Appraiser, Decision
from games.artichokes.table import ARTICHOKE, ARTICHOKES_EACH, RHUBARB
from games.piles import Card

TASTES = Path(__file__).with_name("tastes.json")
RHUBARB_URGE = 10.5  # before all but a carrot, since what it brings can still be played

# For each vegetable: how much it is wanted `early` and `late` in a round, how much more if it
# could be played `now`, and its `urge` to be played. Ending the turn has an urge of 0.
Tastes = Mapping[str, Mapping[Card, float]]


class Normal(Appraiser):
    def __init__(self) -> None:
        self.tastes: Tastes = json.loads(TASTES.read_text())

    def values(self, decision: Decision) -> list[float]:
        sketch, moves = sketch_of(decision)
        return [rate(self.tastes, sketch, move) for move in moves]


def rate(tastes: Tastes, sketch: Sketch, move: Move) -> float:
    verb, card, aim = move
    me = sketch.me
    match verb:
        case "end_turn":
            return 0
        case "harvest":
            playable = artichokes(me.hand) >= ARTICHOKES_NEEDED.get(card, 0)
            now = playable and card in tastes["now"]
            return _liking(tastes, sketch, card) + (tastes["now"][card] if now else 0)
        case "keep":
            return _liking(tastes, sketch, card) + artichokes(sketch.rivals[aim].cards)
        case "take":
            return bool(card != (ARTICHOKE in sketch.revealed))
        case "pass":
            return -sum(n * _liking(tastes, sketch, kind) for kind, n in counts(card).items())
        case "rhubarb":
            return RHUBARB_URGE
    return tastes["urge"][verb] + _timing(tastes, sketch, move)


def _timing(tastes: Tastes, sketch: Sketch, move: Move) -> float:
    """What speaks for or against playing a card just now, and in this way."""
    verb, pick, aim = move
    me, rival = sketch.me, sketch.rivals[aim]
    held = artichokes(me.hand)
    match verb:
        case "pepper" if pick == ARTICHOKE:
            return 20 if "potato" in counts(me.hand) and ARTICHOKE not in me.top else -20
        case "pepper" | "corn":
            return _liking(tastes, sketch, pick) / 100
        case "potato" if me.top:
            return 20 if me.top[0] == ARTICHOKE else -20
        case "beet":
            return tastes["per_artichoke"][verb] * (held / (size(me.hand) - 1) - 1)
        case "eggplant":
            return tastes["per_artichoke"][verb] * (min(held, 3) - 3)
        case "onion":  # a gift for whoever is furthest behind
            return artichokes(rival.cards) / 100
        case "leek":  # and a theft from whoever is ahead
            return -artichokes(rival.cards) / 100
    return 0


def _liking(tastes: Tastes, sketch: Sketch, card: Card) -> float:
    if card == RHUBARB:  # it is worth the pick of a new garden, which is about the second best
        return sorted(_liking(tastes, sketch, each) for each in tastes["early"])[-2]
    if card not in tastes["early"]:
        return -10 if card == ARTICHOKE else 0
    left = artichokes(sketch.me.cards) / ARTICHOKES_EACH
    return left * tastes["early"][card] + (1 - left) * tastes["late"][card]
