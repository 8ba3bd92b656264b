"""A round of Artichokes played on sketches, many times quicker than through the log."""

from collections.abc import Callable, Sequence
from random import Random

from bots.artichokes.holding import Bag, Holding, artichokes, bag, counts, listed, size
from bots.artichokes.sketch import END, Move, Sketch, outcomes
from games.artichokes.table import COPIES, GARDEN_SIZE, HAND_SIZE, VEGETABLES
from games.piles import Card

TURNS_EACH = 20

Policy = Callable[[Sketch], Move]


def spar(
    policies: Sequence[Policy],
    random: Random,
    vegetables: tuple[Card, ...] = VEGETABLES,
    from_position: bool = False,
) -> int | None:
    """The seat that wins, if any does. `from_position` starts from random holdings."""
    stock = random.sample(vegetables * COPIES, len(vegetables) * COPIES)  # its top card is last
    holdings = [Holding(HAND_SIZE, (), HAND_SIZE, 0, 0)] * len(policies)  # from the seat to move
    if from_position:
        holdings = [_any_holding(stock, random) for _ in policies]
        del stock[random.choice((0, 5, 10, 20, 40)) :]
    draws = [(h, _look(h, random)) for h in holdings]  # each last draw, unseen and seen
    garden = 0
    for turn in range(TURNS_EACH * len(policies)):
        seat, (me, *rivals) = turn % len(policies), holdings
        garden = _filled(garden, stock)
        drawn, looked = draws[seat]
        # The hand that was drawn stands, unless a rival's cards have since disturbed it.
        if me._replace(discard=0) == drawn._replace(discard=0):
            me = looked._replace(discard=me.discard)
        else:
            me = _look(me, random)
        start = Sketch("harvest" if garden else "first", me, tuple(rivals), garden, len(stock) > 1)
        end = _take_turn(start, policies[seat], stock, random)
        me, garden = end.me.redrawn(), end.garden
        holdings, draws[seat] = [*end.rivals, me], (me, looked := _look(me, random))
        if not artichokes(looked.hand):
            return seat
    return None


def _take_turn(sketch: Sketch, policy: Policy, stock: list[Card], random: Random) -> Sketch:
    """A sketch only guesses at the garden deck, so its cards are turned up here."""
    while (move := policy(sketch)) != END:
        chances, sketches = zip(*outcomes(sketch, move, counts), strict=True)
        old_garden, sketch = sketch.garden, random.choices(sketches, chances)[0]
        if move[0] == "peas":
            sketch = sketch._replace(revealed=(stock.pop(), stock.pop()))
        elif move[0] == "rhubarb":
            stock[:0] = listed(old_garden)
            sketch = sketch._replace(garden=_filled(0, stock))
        sketch = sketch._replace(stocked=len(stock) > 1)
    return sketch


def _filled(garden: Bag, stock: list[Card]) -> Bag:
    while stock and size(garden) < GARDEN_SIZE:
        garden += bag([stock.pop()])
    return garden


def _look(holding: Holding, random: Random) -> Holding:
    seen = bag(random.sample(listed(holding.pool), holding.blind))
    return Holding(holding.hand + seen, holding.top, holding.pool - seen, holding.discard, 0)


def _any_holding(stock: list[Card], random: Random) -> Holding:
    vegetables = bag(stock.pop() for _ in range(random.randint(0, 12)))
    return Holding(0, (), 0, random.randint(1, 12) + vegetables, 0).redrawn()
