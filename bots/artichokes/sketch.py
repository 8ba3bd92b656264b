"""A turn as its seat can foresee it: the moves that are open, and the odds of what follows.

This restates the cards over counts instead of piles. Playing the rules themselves on sampled
deals is far slower, and would let a search peek at the order of a deck.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from bots.artichokes.holding import ONE, Bag, Holding, artichokes, bag, counts, listed, size
from games.artichokes.cards import PASSED
from games.artichokes.table import ARTICHOKE, GARDEN_SIZE, VEGETABLES
from games.piles import FACE_DOWN, Card

# The verb, its argument (a card, a bag or a yes or no), and the rival that it is aimed at.
Move = tuple[str, Any, int]
END: Move = ("end_turn", None, 0)

# The kinds of card that a random draw from a bag may show, each with its weight.
Spread = Callable[[Bag], dict[Card, int]]

ARTICHOKES_NEEDED = {"carrot": 2, "broccoli": 3, "onion": 1, "eggplant": 1, "corn": 1}
# What rhubarb is taken to turn up: each vegetable shows half the time, as it nearly does.
FRESH_GARDENS = (bag(VEGETABLES[:GARDEN_SIZE]), bag(VEGETABLES[GARDEN_SIZE:]))


class Sketch(NamedTuple):
    # harvest, first (nothing played yet), play, done, leek, peas, pass, pass_early or reharvest
    step: str
    me: Holding
    rivals: tuple[Holding, ...]  # clockwise
    garden: Bag
    stocked: bool  # whether the garden deck is enough for peas
    revealed: tuple[Card, ...] = ()
    aim: int = 0  # the rival whose card a leek has turned up


Outcomes = list[tuple[float, Sketch]]


def moves(sketch: Sketch) -> list[Move]:
    match sketch.step:
        case "harvest" | "reharvest":
            return [("harvest", card, 0) for card in counts(sketch.garden)]
        case "first" | "play":
            return [END, *_plays(sketch)]
        case "done":
            return [END]
        case "leek":
            return [("take", True, 0), ("take", False, 0)]
        case "peas":
            kinds = dict.fromkeys(sketch.revealed)
            return [("keep", card, aim) for card in kinds for aim in range(len(sketch.rivals))]
    held = listed(sketch.me.hand)
    pairs = combinations(held, min(PASSED, len(held)))
    return [("pass", cards, 0) for cards in dict.fromkeys(map(bag, pairs))]


def _plays(sketch: Sketch) -> Iterator[Move]:
    me, rivals = sketch.me, sketch.rivals
    for card in counts(me.hand - artichokes(me.hand)):
        if artichokes(me.hand) < ARTICHOKES_NEEDED.get(card, 0):
            continue
        match card:
            case "broccoli" | "eggplant" | "rhubarb":
                yield card, None, 0
            case "carrot" if sketch.step == "first":
                yield card, None, 0
            case "peas" if sketch.stocked:
                yield card, None, 0
            case "potato" if me.can_draw:
                yield card, None, 0
            case "onion":
                yield from ((card, None, aim) for aim in range(len(rivals)))
            case "leek":
                yield from ((card, None, aim) for aim, r in enumerate(rivals) if r.can_draw)
            case "beet" if size(me.hand) > 1:
                yield from ((card, None, aim) for aim, r in enumerate(rivals) if r.hand_size)
            case "pepper" | "corn":
                picks = counts(me.discard if card == "pepper" else sketch.garden)
                yield from ((card, pick, 0) for pick in picks)


def outcomes(sketch: Sketch, move: Move, spread: Spread) -> Outcomes:
    """Each possible result of a move, with its chance. The move must not be END."""
    verb, card, aim = move
    _, me, rivals, garden, stocked, revealed, _ = sketch
    step, played = "play", ONE.get(verb, 0)
    match verb:
        case "harvest":
            step = "first" if sketch.step == "harvest" else "play"
            me, garden = me.plus(ONE[card]), garden - ONE[card]
        case "carrot":
            step, me = "done", me.plus(-played - 2)
        case "broccoli":
            me = me.plus(-played - 1, played)
        case "onion":
            me, rivals = me.plus(-played - 1), _with(rivals, aim, rivals[aim].plus(0, played))
        case "eggplant":
            step, me = "pass", me.plus(-played - 1)
        case "pepper":
            me = me.plus(-played, played - ONE[card]).topped(card)
        case "corn":
            me, garden = me.plus(-played - 1, played + 1).topped(card), garden - ONE[card]
        case "peas":
            shown = (FACE_DOWN, FACE_DOWN)
            return [(1, Sketch("peas", me.plus(-played, played), rivals, garden, stocked, shown))]
        case "keep":
            me = me.plus(0, ONE[card])
            rivals = _with(rivals, aim, rivals[aim].plus(0, bag(revealed) - ONE[card]))
        case "take" if card:
            me = me.plus(bag(revealed))
        case "take":
            rivals = _with(rivals, sketch.aim, rivals[sketch.aim].plus(0, bag(revealed)))
        case _:
            return list(_BY_CHANCE[verb](sketch, move, spread))
    return [(1, Sketch(step, me, rivals, garden, stocked))]


def _potato(sketch: Sketch, move: Move, spread: Spread) -> Iterator[tuple[float, Sketch]]:
    potato = ONE["potato"]
    for chance, card, me in _turn_up(sketch.me, spread):
        me = me.plus(-potato, potato + (0 if card == ARTICHOKE else ONE[card]))
        yield chance, Sketch("play", me, *sketch[2:5])


def _leek(sketch: Sketch, move: Move, spread: Spread) -> Iterator[tuple[float, Sketch]]:
    me, aim = sketch.me.plus(-ONE["leek"], ONE["leek"]), move[2]
    for chance, card, rival in _turn_up(sketch.rivals[aim], spread):
        rivals = _with(sketch.rivals, aim, rival)
        yield chance, Sketch("leek", me, rivals, sketch.garden, sketch.stocked, (card,), aim)


def _beet(sketch: Sketch, move: Move, spread: Spread) -> Iterator[tuple[float, Sketch]]:
    me, aim = sketch.me.plus(-ONE["beet"], ONE["beet"]), move[2]
    rival = sketch.rivals[aim]
    likely: dict[Card, float] = dict(spread(rival.hand))
    for card, count in spread(rival.pool).items() if rival.blind else ():
        likely[card] = likely.get(card, 0) + count * rival.blind / size(rival.pool)
    ways = size(me.hand) * rival.hand_size
    for theirs, share in likely.items():
        for mine, count in spread(me.hand).items():
            swap = not mine == theirs == ARTICHOKE
            left = me.plus(swap * ONE[theirs] - ONE[mine])
            rivals = _with(sketch.rivals, aim, rival.without(theirs).plus(swap * ONE[mine]))
            yield share * count / ways, Sketch("play", left, rivals, sketch.garden, sketch.stocked)


def _rhubarb(sketch: Sketch, move: Move, spread: Spread) -> Iterator[tuple[float, Sketch]]:
    me = sketch.me.plus(-ONE["rhubarb"])
    gardens = FRESH_GARDENS if sketch.stocked else (sketch.garden,)
    for garden in gardens:
        step = "reharvest" if garden else "play"
        yield 1 / len(gardens), Sketch(step, me, sketch.rivals, garden, sketch.stocked)


def _pass(sketch: Sketch, move: Move, spread: Spread) -> Iterator[tuple[float, Sketch]]:
    """Rivals are taken to pass artichokes. Only what reaches this seat is worth a branch."""
    step = "play" if sketch.step == "pass" else "harvest" if sketch.garden else "first"
    *others, giver = sketch.rivals
    rivals, arriving = [], move[1]
    for rival in others:
        _, left, passed = max(_passes(rival))
        rivals.append(left.plus(arriving))
        arriving = passed
    for chance, left, passed in _passes(giver):
        me, all_rivals = sketch.me.plus(passed - move[1]), (*rivals, left.plus(arriving))
        yield chance, Sketch(step, me, all_rivals, sketch.garden, sketch.stocked)


@lru_cache(maxsize=256)
def _passes(giver: Holding) -> list[tuple[float, Holding, Bag]]:
    """The chance of each pass, with the holding that it leaves and its cards."""
    ways, rest = [], 1.0
    for unseen in range(giver.blind + 1):
        known = artichokes(giver.hand) + unseen
        chance = rest if known >= PASSED else giver.chance_of(unseen)
        if chance > 1e-9:
            left, passed = giver, 0
            for number in range(min(PASSED, giver.hand_size)):
                card = ARTICHOKE if number < known else _a_vegetable(left)
                left, passed = left.without(card), passed + ONE[card]
            ways.append((chance, left, passed))
        rest -= chance
    return ways


_BY_CHANCE = {"potato": _potato, "leek": _leek, "beet": _beet, "pass": _pass, "rhubarb": _rhubarb}


def _a_vegetable(holding: Holding) -> Card:
    kinds = counts(holding.hand or holding.pool - artichokes(holding.pool))
    return max(kinds, key=kinds.__getitem__)


def _turn_up(holding: Holding, spread: Spread) -> list[tuple[float, Card, Holding]]:
    """The top card of a deck, with the holding that it leaves."""
    hand, top, pool, discard, blind = holding
    if top:
        return [(1, top[0], Holding(hand, top[1:], pool, discard, blind))]
    if size(pool) == blind:
        hand, pool, discard, blind = hand + pool, discard, 0, 0
    return [
        (count / size(pool), card, Holding(hand, (), pool - ONE[card], discard, blind))
        for card, count in spread(pool).items()
    ]


def _with(rivals: tuple[Holding, ...], aim: int, rival: Holding) -> tuple[Holding, ...]:
    return (*rivals[:aim], rival, *rivals[aim + 1 :])
