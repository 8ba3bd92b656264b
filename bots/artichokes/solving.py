"""The exact chance of winning in this very turn, for every way of playing it.

It leaves out the cards that reach into a rival's cards or the garden deck, whose odds cannot be
counted.
"""

from collections import deque
from collections.abc import Callable
from functools import cache

from bots.artichokes.holding import ONE, Bag, Holding, artichokes, counts, size
from bots.artichokes.sketch import END, Move, Sketch, moves, outcomes
from games.artichokes.table import ARTICHOKE, BEET, EGGPLANT, LEEK, RHUBARB
from games.piles import FACE_DOWN

REACH_A_RIVAL = frozenset({BEET, EGGPLANT, LEEK})
_LEFT_OUT = REACH_A_RIVAL | {RHUBARB}
EQUAL = 1e-9  # chances that differ by less are the same
NO_RIVAL = (Holding(0, (), 0, 0, 0),)


def own_moves(sketch: Sketch) -> list[Move]:
    return [move for move in moves(sketch) if move[0] not in _LEFT_OUT]


class Solver:
    """For a seat that always takes the best of the moves that `options` gives it."""

    def __init__(self, options: Callable[[Sketch], list[Move]] = own_moves) -> None:
        self._options = options
        self.chances = cache(self._chances)

    def best(self, sketch: Sketch) -> float:
        return max(self.chances(_plain(sketch)).values())

    def _chances(self, sketch: Sketch) -> dict[Move, float]:
        return {move: self.after(sketch, move) for move in self._options(sketch)}

    def after(self, sketch: Sketch, move: Move) -> float:
        if move == END:
            return sketch.me.redrawn().clean
        return sum(chance * self.best(then) for chance, then in outcomes(sketch, move, counts))

    def best_moves(self, sketch: Sketch) -> list[Move]:
        enough = self.best(sketch) - EQUAL
        return [move for move, chance in self.chances(sketch).items() if chance > enough]

    def line(self, sketch: Sketch) -> list[tuple[Sketch, Move]] | None:
        """The fewest moves that keep the best chance and leave only the draw to luck."""
        lines: deque[tuple[Sketch, list[tuple[Sketch, Move]]]] = deque([(sketch, [])])
        reached = set()
        while lines:
            now, made = lines.popleft()
            for move in self.best_moves(now):
                if move == END:
                    return [*made, (now, move)]
                luck = [then for _, then in outcomes(now, move, counts)]
                if len(luck) == 1 and _plain(luck[0]) not in reached:
                    reached.add(_plain(luck[0]))
                    lines.append((luck[0], [*made, (now, move)]))
        return None


def _plain(sketch: Sketch) -> Sketch:
    """Vegetables that cannot reach the hand in this turn are all alike."""
    hand, top, pool, discard, blind = sketch.me
    top = tuple(card if card == ARTICHOKE else FACE_DOWN for card in top)
    return sketch._replace(
        me=Holding(hand, top, _alike(pool), _alike(discard), blind),
        rivals=NO_RIVAL,
        garden=sketch.garden if sketch.step.endswith("harvest") else _alike(sketch.garden),
    )


def _alike(cards: Bag) -> Bag:
    return artichokes(cards) + (size(cards) - artichokes(cards)) * ONE[FACE_DOWN]
