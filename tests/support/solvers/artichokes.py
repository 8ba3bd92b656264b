"""The best chance of winning this turn, in exact fractions, from a seat's log.

It imports nothing of Potager's, so that it can check the puzzles' maker. A card is either an
artichoke or not, until it is in the hand.
"""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple

A, V = "artichoke", "vegetable"
COMPOSTERS = {"carrot": 3, "broccoli": 2, "onion": 2, "eggplant": 2, "potato": 2}
END = ("end_turn", None)


class Turn(NamedTuple):
    step: str  # harvest, first, more or done
    hand: tuple
    top: tuple  # of the deck, as far as it is known
    deck: tuple  # the rest, in no order
    discards: tuple
    garden: tuple


def plain(cards):
    return tuple(sorted(A if card == A else V for card in cards))


def without(cards, *gone):
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)


def read(log, seat):
    """The turn, and the seat's real discards. It follows only cards that the seat saw."""
    piles, top, step = defaultdict(list), [], "harvest"
    hand, deck, discard = (f"{pile}:{seat}" for pile in ("hand", "deck", "discard"))
    piles[deck] = [A] * 5
    for event in (event for entry in log for event in entry["events"]):
        if event["type"] == "laid" and event["place"] == hand:
            piles[hand] = list(event["cards"])
        elif event["type"] == "moved" and "cards" in event:
            source, target, cards = event["source"], event["target"], event["cards"]
            if source in (hand, deck, discard, "garden"):
                piles[source] = list(without(piles[source], *cards))
            piles[target] += cards
            top = top[len(cards) :] if source == deck else cards + top if target == deck else top
        elif event["type"] == "shuffled" and event["place"] == deck:
            top = []
        elif event["type"] in ("turn_began", "harvested"):
            step = "harvest" if event.get("phase") == "harvest" else "first"
    known = tuple(A if card == A else V for card in top)
    rest, garden = plain(without(piles[deck], *top)), tuple(sorted(piles["garden"]))
    turn = Turn(step, tuple(sorted(piles[hand])), known, rest, plain(piles[discard]), garden)
    return turn, piles[discard]


def moves(turn):
    if turn.step == "harvest":
        return [("harvest", card) for card in set(turn.garden)]
    held, found = turn.hand.count(A), [END]
    for card in set(turn.hand) - {A} if turn.step != "done" else ():
        assert card not in ("beet", "leek", "eggplant"), "These depend on the rival's cards."
        can = {
            "carrot": held >= 2 and turn.step == "first",
            "broccoli": held >= 3,
            "onion": held,
            "corn": held and turn.garden,
            "potato": turn.top or turn.deck or turn.discards,
        }.get(card, True)
        picks = set(turn.discards) if card == "pepper" else [V if card == "corn" else None]
        found += [(card, pick) for pick in picks if can]
    return found


def results(turn, move):
    """Each result of a move, with its chance."""
    card, pick = move
    _, hand, top, deck, discards, garden = turn
    if card == "harvest":
        return [
            (
                1,
                Turn(
                    "first",
                    tuple(sorted([*hand, pick])),
                    top,
                    deck,
                    discards,
                    without(garden, pick),
                ),
            )
        ]
    spent = {"carrot": 2, "broccoli": 1, "onion": 1, "corn": 1}.get(card, 0)
    hand, step = without(hand, card, *[A] * spent), "done" if card == "carrot" else "more"
    if card == "potato":
        if not top and not deck:
            deck, discards = discards, ()
        tops = (
            [(1, top[0], deck)]
            if top
            else [(Fraction(deck.count(c), len(deck)), c, without(deck, c)) for c in set(deck)]
        )
        return [
            (
                chance,
                Turn(step, hand, top[1:], rest, plain([*discards, V, *[V] * (up == V)]), garden),
            )
            for chance, up, rest in tops
        ]
    if pick:
        top = (pick, *top)
        discards, garden = (
            (without(discards, pick), garden) if card == "pepper" else (discards, garden[1:])
        )
    added = {"carrot": [], "onion": [], "corn": [A, V], "peas": [V, V]}.get(card, [V])
    return [(1, Turn(step, hand, top, deck, plain([*discards, *added]), garden))]


def clean_draw(turn):
    chance, wanted = Fraction(A not in turn.top[:5]), max(5 - len(turn.top), 0)
    for pile in (turn.deck, turn.discards + plain(turn.hand)):
        taken = min(wanted, len(pile))
        chance *= Fraction(comb(pile.count(V), taken), comb(len(pile), taken))
        wanted -= taken
    return chance


def greedy(turn):
    """What a beginner might do: compost first, and end the turn only with nothing left."""

    def liking(move):
        card, pick = move
        if card == "harvest":
            return pick in COMPOSTERS
        return -1 if pick == A else 0 if move == END else COMPOSTERS.get(card, 1)

    return [move for move in moves(turn) if liking(move) == max(map(liking, moves(turn)))]


@cache
def leaving_out(card):
    return lambda turn: [move for move in moves(turn) if move[0] != card]


def after(turn, move, options=moves):
    if move == END:
        return clean_draw(turn)
    return sum(chance * best(then, options) for chance, then in results(turn, move))


@cache
def best(turn, options=moves):
    return max(after(turn, move, options) for move in options(turn))


def as_move(action):
    if action["type"] != "play":
        return action["type"], action.get("card")
    return action["card"], ("pick" in action and plain([action["pick"]])[0]) or None


def best_line(log, seat):
    """Actions that keep the best chance, and leave nothing to luck but the draw."""
    start, discards = read(log, seat)
    vegetables, garden = [card for card in discards if card != A], list(start.garden)
    lines = [(start, [])]
    for turn, line in lines:
        good = [move for move in moves(turn) if after(turn, move) == best(turn)]
        if END in good:
            break
        sure = [move for move in good if len(results(turn, move)) == 1]
        lines += [(results(turn, move)[0][1], [*line, move]) for move in sorted(sure, key=str)]
    for card, pick in line:
        if card == "harvest":
            garden.remove(pick)
            yield {"type": card, "card": pick}
        elif pick:
            source = garden if card == "corn" else vegetables
            yield {"type": "play", "card": card, "pick": A if pick == A else source.pop()}
        else:
            yield {"type": "play", "card": card} | ({"target": 1 - seat} if card == "onion" else {})
        vegetables += [card] if card not in ("harvest", "onion", "carrot") else []
    yield {"type": "end_turn"}
