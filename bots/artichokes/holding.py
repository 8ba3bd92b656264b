"""One seat's cards as far as counting can place them, packed so that a search can copy them."""

from collections.abc import Iterable
from functools import lru_cache
from math import comb
from typing import NamedTuple

from games.artichokes.table import ARTICHOKE, HAND_SIZE, RHUBARB, VEGETABLES
from games.piles import FACE_DOWN, Card

# Cards in no order, with a byte for the count of each kind: bags add and subtract as numbers.
Bag = int

KINDS = (ARTICHOKE, *VEGETABLES, RHUBARB, FACE_DOWN)  # the last is a vegetable of unknown kind
ONE: dict[Card, Bag] = {card: 256**place for place, card in enumerate(KINDS)}


def bag(cards: Iterable[Card]) -> Bag:
    return sum(map(ONE.__getitem__, cards))


def size(cards: Bag) -> int:
    return cards % 255


def artichokes(cards: Bag) -> int:
    return cards & 255


@lru_cache(maxsize=4000)
def counts(cards: Bag) -> dict[Card, int]:
    return {c: n for c, n in zip(KINDS, cards.to_bytes(len(KINDS), "little"), strict=True) if n}


def listed(cards: Bag) -> list[Card]:
    return [card for card, count in counts(cards).items() for _ in range(count)]


class Holding(NamedTuple):
    hand: Bag  # known to be in hand
    top: tuple[Card, ...]  # known to lie on the deck, top first
    pool: Bag  # the rest of the deck and of the hand
    discard: Bag
    blind: int  # how many of the pool are in hand

    @property
    def cards(self) -> Bag:
        return self.hand + bag(self.top) + self.pool + self.discard

    @property
    def hand_size(self) -> int:
        return size(self.hand) + self.blind

    @property
    def can_draw(self) -> bool:
        return bool(self.top or self.discard or size(self.pool) > self.blind)

    def plus(self, hand: Bag, discard: Bag = 0) -> "Holding":
        return Holding(self.hand + hand, self.top, self.pool, self.discard + discard, self.blind)

    def topped(self, card: Card) -> "Holding":
        return Holding(self.hand, (card, *self.top), self.pool, self.discard, self.blind)

    def without(self, card: Card) -> "Holding":
        """After a card has left the hand."""
        if card in counts(self.hand):
            return self.plus(-ONE[card])
        return Holding(self.hand, self.top, self.pool - ONE[card], self.discard, self.blind - 1)

    def redrawn(self) -> "Holding":
        """After the seat has ended its turn, and before it has looked at its new hand."""
        hand, discard = bag(self.top[:HAND_SIZE]), self.discard + self.hand
        wanted = max(HAND_SIZE - len(self.top), 0)
        if size(self.pool) > wanted:
            return Holding(hand, self.top[HAND_SIZE:], self.pool, discard, wanted)
        hand, wanted = hand + self.pool, wanted - size(self.pool)
        if not wanted:
            return Holding(hand, self.top[HAND_SIZE:], 0, discard, 0)
        return Holding(hand, (), discard, 0, min(wanted, size(discard)))

    def chance_of(self, count: int) -> float:
        """The chance that exactly so many of the unseen cards in hand are artichokes."""
        total, bad = size(self.pool), artichokes(self.pool)
        ways = comb(bad, count) * comb(total - bad, self.blind - count)
        return ways / comb(total, self.blind)

    @property
    def clean(self) -> float:
        """The chance that the hand holds no artichoke."""
        return 0.0 if artichokes(self.hand) else self.chance_of(0)
