"""Every deal that a viewer's history allows, each with its exact chance.

What is possible rests on the rules alone. The chances also suppose a fair shuffle, and that a
seat picks a colour to give evenly among those that it may.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from bots.contract import Reader
from bots.herbalism.hands import (
    HANDS,
    ONE,
    PAIR,
    SIZE,
    Floats,
    Ints,
    Test,
    every_deal,
    gift_chance,
    number,
    replies,
    sums,
)
from games.contract import Json, Seat
from games.herbalism.investigating import WITH_A_GIFT
from games.herbalism.table import COLOURS_OF, CURE, PAIRS, Colour, Pair

Mask = np.typing.NDArray[np.bool_]

_PLACES = HANDS ** np.arange(5)  # of each pile, in a number for the whole deal


class Exchange(NamedTuple):
    """A finished test. `test.gift` and `reply` are None to all but its two seats."""

    actor: Seat
    target: Seat
    test: Test
    heard: int  # how many cards were handed over or counted
    reply: int | None


class Branches(NamedTuple):
    """Each way in which each deal could have made an exchange."""

    origin: Ints
    piles: Ints
    chance: Floats
    gift: Ints
    reply: Ints


class Deals(Reader):
    """`piles` has a row for each seat's hand and a last one for the cure; a column is a deal."""

    def __init__(self, seat: Seat | None) -> None:
        super().__init__(seat)
        self._begin(0)

    def _begin(self, seats: int) -> None:
        self.seats = seats
        self.piles: Ints = np.zeros((seats + 1, 0), np.intp)
        self.weights: Floats = np.zeros(0)
        self.ruled_out: dict[Pair, Json] = {}  # the entry that ruled each pair out
        self.answered: list[int] = []  # the pairs that await checking
        self._laid: dict[int, Json] = {}
        self._test: Json = {}
        self._gift: Colour | None = None

    def odds(self) -> Floats:
        """The chance of each of PAIRS."""
        return sums(PAIR.take(self.piles[-1]), self.weights, len(PAIRS))

    def read(self, entry: Json) -> None:
        before = self.weights
        if entry["action"]:
            self.read_action(entry["seat"], entry["action"])
        for event in entry["events"]:
            self._observe(event)
        if self.weights is not before and len(self.weights):
            self.weights = self.weights / self.weights.sum()
            for pair, chance in zip(PAIRS, self.odds().tolist(), strict=True):
                if not chance:
                    self.ruled_out.setdefault(pair, entry)

    def read_action(self, seat: Seat, action: Json) -> None:
        """Ignored here, since a seat's choice proves nothing. `Minds` takes it as evidence."""

    def _observe(self, event: Json) -> None:
        match event["type"]:
            case "round_began":
                self._begin(len(event["scores"]))
            case "laid":
                self._lay(event)
            case "tested":
                self._test, self._gift = event, None
            case "asked" if event["step"] == "give":
                can_give = _can_give(self._test["test"], self._test["pair"])
                self.keep(can_give.take(self.piles[event["seat"]]))
            case "moved" if event["source"] == f"hand:{self._test['seat']}":
                self._gift = event.get("cards", [None])[0]
            case "moved":
                self._tested(event["count"], event.get("cards"))
            case "counted":
                seen = [event["colour"]] * event["count"] if "colour" in event else None
                self._tested(event["count"], seen)
            case "answered" if not event["follows"]:
                self.answered.append(PAIRS.index(event["pair"]))
            case "checked":
                self.answered = []
                self.keep((PAIR[self.piles[-1]] == PAIRS.index(event["pair"])) == event["right"])
                if "cure" in event:
                    self.see(-1, number(event["cure"]))

    def _lay(self, event: Json) -> None:
        pile = self.seats if event["place"] == CURE else int(event["place"].partition(":")[2])
        self._laid[pile] = event
        if len(self._laid) > self.seats:
            if not len(self.weights):
                self.deal(tuple(self._laid[pile]["count"] for pile in sorted(self._laid)))
            for pile, laid in self._laid.items():
                if "cards" in laid:
                    self.see(pile, number(laid["cards"]))
            self._laid = {}

    def _tested(self, count: int, cards: list[Colour] | None) -> None:
        actor, target = self._test["seat"], self._test["target"]
        test = Test(self._test["test"], self._test["pair"], self._gift)
        self.exchange(
            Exchange(actor, target, test, count, None if cards is None else number(cards))
        )

    def deal(self, sizes: tuple[int, ...]) -> None:
        self.piles, self.weights = every_deal(sizes)

    def keep(self, possible: Mask) -> None:
        """Drop the deals that a public fact rules out."""
        self.piles, self.weights = self.piles.compress(possible, axis=1), self.weights[possible]

    def see(self, pile: int, cards: int) -> None:
        """Drop the deals in which a pile is not what this viewer has seen."""
        self.keep(self.piles[pile] == cards)

    def exchange(self, exchange: Exchange) -> None:
        ways = branches(self.piles, exchange)
        self.piles, self.weights = ways.piles, self.weights.take(ways.origin) * ways.chance
        if len(_outcomes(*exchange[2:])[0]) > 1:  # or no two deals can have become one
            self.piles, merged = distinct(self.piles)
            self.weights = sums(merged, self.weights)


def branches(piles: Ints, exchange: Exchange) -> Branches:
    actor, target, test, count, reply = exchange
    given, replied, of_actor, of_target = _outcomes(test, count, reply)
    chance = of_target.take(piles[target], axis=1)
    if test.kind in WITH_A_GIFT:
        chance *= of_actor.take(piles[actor], axis=1)
    which, origin = chance.nonzero()
    given, replied = given.take(which), replied.take(which)
    gained = (0 if test.kind == "inquire" else replied) - given
    after = piles.take(origin, axis=1)
    after[actor] += gained
    after[target] -= gained
    return Branches(origin, after, chance[which, origin], given, replied)


@cache
def _outcomes(test: Test, count: int, reply: int | None) -> tuple[Ints, Ints, Floats, Floats]:
    """Each gift and reply that fits what was seen, and its chance by the two seats' hands."""
    kind, pair, seen = test
    found = []
    for gift in COLOURS_OF[pair] if kind in WITH_A_GIFT and not seen else (seen,):
        gives = gift_chance(pair, gift) if gift else np.ones(HANDS)
        for cards, chance in zip(*replies(Test(kind, pair, gift)), strict=True):
            if SIZE[cards] == count and reply in (None, cards):
                found.append((ONE[gift] if gift else 0, cards, gives, chance))
    given, replied, of_actor, of_target = map(np.array, zip(*found, strict=True))
    return given, replied, of_actor, of_target


@cache
def _can_give(kind: str, pair: Pair) -> Mask:
    cards, chance = replies(Test(kind, pair))
    can: Mask = chance[cards > 0].sum(axis=0) > 0
    return can


def distinct(piles: Ints) -> tuple[Ints, Ints]:
    """The different deals, and which of them each column is. np.unique takes twice as long."""
    keys = _PLACES[: len(piles)] @ piles
    order = keys.argsort(kind="stable")
    keys = keys.take(order)
    is_new = np.ones(len(keys), bool)
    is_new[1:] = keys[1:] != keys[:-1]
    merged = np.empty_like(order)
    merged[order] = is_new.cumsum() - 1
    return piles.take(order[is_new], axis=1), merged
