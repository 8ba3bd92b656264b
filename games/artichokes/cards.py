"""The vegetables: what each needs, and what it does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from games.artichokes.table import (
    ARTICHOKE,
    CARROT,
    COMPOST,
    GARDEN,
    GARDEN_DECK,
    PLAYING,
    REVEALED,
    ArtichokesTable,
    Buried,
    HarvestGranted,
    PassAsked,
    PassChosen,
    Played,
    deck,
    discard,
)
from games.artichokes.turns import replenish, restock
from games.chance import Chance
from games.contract import NOBODY, Action, Event, Events, Json, Seat, require
from games.piles import Card, Cards, hand, move, move_face_up

PASSED = 2


class Vegetable(ABC):
    """One play of one card. While its effect runs, the card itself is in no pile."""

    aimed: ClassVar[bool] = False
    picks: ClassVar[bool] = False

    def __init__(self, table: ArtichokesTable, seat: Seat, action: Action) -> None:
        self.table, self.seat, self.action = table, seat, action
        self.card: Card = action["card"]

    @classmethod
    def choices(cls, table: ArtichokesTable, seat: Seat) -> Iterable[Json]:
        """The extra fields that a play of this card might carry."""
        return [{"target": other} for other in table.others(seat)] if cls.aimed else [{}]

    @abstractmethod
    def needs(self) -> None: ...

    @abstractmethod
    def effect(self, chance: Chance) -> Events: ...

    def check(self) -> None:
        require(CARROT not in self.table.played, "Nothing may be played after a carrot.")
        if self.aimed:
            check_target(self.table, self.seat, self.action.get("target"))
        else:
            require("target" not in self.action, "This card takes no target.")
        require(self.picks or "pick" not in self.action, "This card picks nothing.")
        self.needs()

    def play(self, chance: Chance) -> Events:
        yield Played(self.seat, self.card, self.action.get("target"))
        yield move_face_up(hand(self.seat), PLAYING, self.card)
        yield from self.effect(chance)

    @property
    def artichokes(self) -> int:
        return self.table.hands[self.seat].count(ARTICHOKE)

    def compost_artichokes(self, count: int) -> Event:
        return move_face_up(hand(self.seat), COMPOST, *[ARTICHOKE] * count)

    def discard_itself(self) -> Event:
        return move_face_up(PLAYING, discard(self.seat), self.card)

    def can_draw(self, seat: Seat) -> bool:
        return bool(self.table.decks[seat] or self.table.discards[seat])


def check_target(table: ArtichokesTable, seat: Seat, target: Seat | None) -> None:
    require(target in table.seats and target != seat, "The target must be another seat.")


class Carrot(Vegetable):
    def needs(self) -> None:
        require(not self.table.played, "A carrot must be the only card played in a turn.")
        require(self.artichokes >= 2, "A carrot needs two artichokes in hand.")

    def effect(self, chance: Chance) -> Events:
        yield self.compost_artichokes(2)
        yield move_face_up(PLAYING, COMPOST, self.card)


class Broccoli(Vegetable):
    def needs(self) -> None:
        require(self.artichokes >= 3, "Broccoli needs three artichokes in hand.")

    def effect(self, chance: Chance) -> Events:
        yield self.compost_artichokes(1)
        yield self.discard_itself()


class Onion(Vegetable):
    aimed = True

    def needs(self) -> None:
        require(self.artichokes, "An onion needs an artichoke in hand.")

    def effect(self, chance: Chance) -> Events:
        yield self.compost_artichokes(1)
        yield move_face_up(PLAYING, discard(self.action["target"]), self.card)


class Eggplant(Vegetable):
    def needs(self) -> None:
        require(self.artichokes, "An eggplant needs an artichoke in hand.")

    def effect(self, chance: Chance) -> Events:
        yield self.compost_artichokes(1)
        yield move_face_up(PLAYING, COMPOST, self.card)
        if asked := [seat for seat in self.table.seats if len(self.table.hands[seat]) > PASSED]:
            yield PassAsked(asked)
        else:
            yield from _pass_left(self.table, {})


def pass_cards(table: ArtichokesTable, seat: Seat, cards: Cards) -> Events:
    chosen = table.passes | {seat: cards}
    yield PassChosen(seat, cards, seen_by=(seat,))
    if not table.passing:
        yield from _pass_left(table, chosen)


def _pass_left(table: ArtichokesTable, chosen: dict[Seat, Cards | None]) -> Events:
    # Settled before any card moves, so that no seat passes on what it receives.
    passes = [list(chosen.get(seat) or table.hands[seat]) for seat in table.seats]
    for seat, cards in enumerate(passes):
        left = table.left_of(seat)
        if cards:
            yield move(hand(seat), hand(left), cards, (seat, left))


class Peas(Vegetable):
    def needs(self) -> None:
        require(len(self.table.garden_deck) >= 2, "Peas need two cards in the garden deck.")

    def effect(self, chance: Chance) -> Events:
        yield move_face_up(GARDEN_DECK, REVEALED, *self.table.garden_deck[:2])


def share_peas(table: ArtichokesTable, seat: Seat, keep: Card, target: Seat) -> Events:
    yield move_face_up(REVEALED, discard(seat), keep)
    yield move_face_up(REVEALED, discard(target), *table.revealed)
    yield move_face_up(PLAYING, discard(seat), *table.playing)


class Potato(Vegetable):
    def needs(self) -> None:
        require(self.can_draw(self.seat), "A potato needs a card in your deck or discard pile.")

    def effect(self, chance: Chance) -> Events:
        yield from restock(self.table, self.seat, chance)
        top = self.table.decks[self.seat][0]
        goes_to = COMPOST if top == ARTICHOKE else discard(self.seat)
        yield move_face_up(deck(self.seat), goes_to, top)
        yield self.discard_itself()


class Leek(Vegetable):
    aimed = True

    def needs(self) -> None:
        require(
            self.can_draw(self.action["target"]),
            "A leek needs a card in the target's deck or discard pile.",
        )

    def effect(self, chance: Chance) -> Events:
        target = self.action["target"]
        yield from restock(self.table, target, chance)
        yield move_face_up(deck(target), REVEALED, self.table.decks[target][0])


def settle_leek(table: ArtichokesTable, seat: Seat, take: bool) -> Events:
    assert table.target is not None
    yield move_face_up(REVEALED, hand(seat) if take else discard(table.target), *table.revealed)
    yield move_face_up(PLAYING, discard(seat), *table.playing)


class Beet(Vegetable):
    aimed = True

    def needs(self) -> None:
        hands = self.table.hands
        require(len(hands[self.seat]) > 1, "A beet needs another card in your hand.")
        require(hands[self.action["target"]], "A beet needs a card in the target's hand.")

    def effect(self, chance: Chance) -> Events:
        seat, target = self.seat, self.action["target"]
        mine = chance.pick(sorted(self.table.hands[seat]))
        theirs = chance.pick(sorted(self.table.hands[target]))
        both_artichokes = mine == theirs == ARTICHOKE
        yield move_face_up(hand(seat), COMPOST if both_artichokes else hand(target), mine)
        yield move_face_up(hand(target), COMPOST if both_artichokes else hand(seat), theirs)
        yield self.discard_itself()


def _picks(cards: Cards) -> list[Json]:
    # With nothing to pick there is still one candidate, so that its refusal can say why.
    return [{"pick": card} for card in sorted(set(cards))] or [{}]


class Pepper(Vegetable):
    picks = True

    @classmethod
    def choices(cls, table: ArtichokesTable, seat: Seat) -> Iterable[Json]:
        return _picks(table.discards[seat])

    def needs(self) -> None:
        require(
            self.action.get("pick") in self.table.discards[self.seat],
            "A pepper needs a card to pick from your discard pile.",
        )

    def effect(self, chance: Chance) -> Events:
        yield move_face_up(discard(self.seat), deck(self.seat), self.action["pick"])
        yield self.discard_itself()


class Corn(Vegetable):
    picks = True

    @classmethod
    def choices(cls, table: ArtichokesTable, seat: Seat) -> Iterable[Json]:
        return _picks(table.garden)

    def needs(self) -> None:
        require(self.artichokes, "Corn needs an artichoke in hand.")
        require(
            self.action.get("pick") in self.table.garden,
            "Corn needs a card to pick from the garden.",
        )

    def effect(self, chance: Chance) -> Events:
        yield move_face_up(hand(self.seat), discard(self.seat), ARTICHOKE)
        yield move_face_up(GARDEN, deck(self.seat), self.action["pick"])
        yield self.discard_itself()


class Rhubarb(Vegetable):
    def needs(self) -> None:
        require(
            self.table.garden or self.table.garden_deck,
            "Rhubarb needs a card in the garden or the garden deck.",
        )

    def effect(self, chance: Chance) -> Events:
        yield move_face_up(PLAYING, COMPOST, self.card)
        if garden := sorted(self.table.garden):
            cards = [*self.table.garden_deck, *chance.shuffled(garden)]
            yield move_face_up(GARDEN, GARDEN_DECK, *garden)
            yield Buried(GARDEN_DECK, len(cards), cards, under=len(garden), seen_by=NOBODY)
        yield from replenish(self.table, chance)
        yield HarvestGranted()


CARDS: dict[Card, type[Vegetable]] = {
    kind.__name__.lower(): kind for kind in Vegetable.__subclasses__()
}
