"""A round told again from one seat's history, with a guess for each card that it must name."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from bots.artichokes.counting import Placed
from bots.artichokes.sketch import ARTICHOKES_NEEDED
from games.artichokes.table import ARTICHOKE, BROCCOLI, GARDEN_DECK, ArtichokesTable
from games.contract import UNDO, Json
from games.piles import FACE_DOWN, Card, Cards

Slot = tuple[int, int]  # a clue's number, and which of the cards that it leaves to be guessed
Possible = Callable[[], list[Card]]  # gives what a face-down card might be


class Clue(NamedTuple):
    """Something that happened to a face-down pile. `seat` is -1 for the garden deck."""

    kind: str  # laid, taken, put, drawn, shuffled, buried or held
    pile: str
    seat: int
    count: int  # type: ignore[assignment]
    cards: Cards | None = None


def clues_in(history: list[Json]) -> Iterator[Clue]:
    start = max(n for n, e in enumerate(history) for x in e["events"] if x["type"] == "round_began")
    turn = None
    for entry in history[start:]:
        is_undo = entry["action"] and entry["action"]["type"] == UNDO
        arriving = []  # last, since no seat can pass on a card that it receives in the same move
        for event in entry["events"]:
            match event["type"]:
                case "laid" | "shuffled" as kind:
                    yield _clue(kind, event["place"], event)
                case "buried":
                    yield Clue("buried", GARDEN_DECK, -1, event["under"])
                case "moved" if event["source"].startswith("deck") and "cards" not in event:
                    yield _clue("drawn", event["source"], event)
                case "moved":
                    yield _clue("taken", event["source"], event)
                    if event["source"].startswith("hand") and event["target"].startswith("hand"):
                        arriving.append(_clue("put", event["target"], event))
                    else:
                        yield _clue("put", event["target"], event)
                case "played" if event["card"] == BROCCOLI and not is_undo:
                    yield Clue("held", "hand", event["seat"], ARTICHOKES_NEEDED[BROCCOLI])
                case "turn_began" if not is_undo:
                    if turn is not None:
                        yield Clue("held", "hand", turn, 1)  # or it would have won
                    turn = event["seat"]
        yield from arriving


def _clue(kind: str, place: str, event: Json) -> Clue:
    pile, _, seat = place.partition(":")
    return Clue(kind, pile, int(seat or -1), event["count"], event.get("cards"))


class Retelling:
    """A card stays face down, and a drawn one in its pool, until something says what it is."""

    def __init__(
        self, table: ArtichokesTable, clues: list[Clue], guesses: dict[Slot, Card], random: Random
    ) -> None:
        self.guesses: dict[Slot, Card] = {}
        self.misses: list[tuple[int, Card]] = []  # each card that was not where a clue has it
        self._given, self._random = guesses, random
        self._box = table.box()  # the cards that lie face down
        self._seats = [Placed() for _ in table.seats]
        self._layers: list[list[Card]] = []  # of the garden deck, top first, each in no order
        self._passed: list[Cards] = []
        for self._moment, clue in enumerate(clues):
            self._guessed = 0
            if clue.kind == "laid" and clue.cards:
                self._box.subtract(clue.cards)
            if clue.pile == GARDEN_DECK:
                self._garden_deck(clue)
            elif clue.pile == "hand":
                self._hand(clue, self._seats[clue.seat])
            elif clue.pile == "deck":
                self._deck(clue, self._seats[clue.seat])

    def _hand(self, clue: Clue, placed: Placed) -> None:
        kind, _, _, count, cards = clue
        if kind == "laid" and cards is None:
            placed.pool += [FACE_DOWN] * count
            placed.blind += count
        elif kind in ("laid", "put"):
            placed.hand += self._passed.pop(0) if cards is None else cards
        elif kind == "held":
            placed.hand += [self._from_hand(placed, ARTICHOKE) for _ in range(count)]
        elif cards is None:
            self._passed.append([self._from_hand(placed, self._pass(placed)) for _ in range(count)])
        else:
            for card in sorted(cards, key=lambda card: card not in placed.hand):
                self._from_hand(placed, card)

    def _deck(self, clue: Clue, placed: Placed) -> None:
        kind, _, _, count, cards = clue
        if kind == "laid":
            placed.pool += [FACE_DOWN] * count
        elif kind == "put" and cards:
            if count == 1:
                placed.top[:0] = cards
            else:  # the discard pile, about to be shuffled: what was left is all in hand
                placed.hand += self._named(placed.pool, self._loose)
                placed.pool, placed.blind = list(cards), 0
        elif kind in ("drawn", "taken"):
            known, placed.top = placed.top[:count], placed.top[count:]
            if cards is None:
                placed.hand += known
                placed.blind += count - len(known)
            for card in cards or ():
                self._take(known if card in known else placed.pool, card, self._loose)

    def _garden_deck(self, clue: Clue) -> None:
        kind, _, _, count, cards = clue
        layers = self._layers
        if kind in ("laid", "put"):
            layers.insert(0, list(cards or [FACE_DOWN] * count))
        elif kind == "shuffled":
            layers[:] = [[card for layer in layers for card in layer]]
        elif kind == "buried":
            layers.append(layers.pop(0))
        elif cards:
            dealt: list[Card] = []
            while len(dealt) + len(layers[0]) < count:
                dealt += self._named(layers[0], self._vegetables)
                del layers[0]
            for card in sorted(cards, key=lambda card: card not in dealt):
                self._take(dealt if card in dealt else layers[0] or dealt, card, self._vegetables)

    def _from_hand(self, placed: Placed, card: Card) -> Card:
        if card in placed.hand or not placed.blind:
            self._take(placed.hand, card, list)
        else:
            placed.blind -= 1
            self._take(placed.pool, card, self._loose)
        return card

    def _take(self, pile: list[Card], card: Card, possible: Possible) -> None:
        if card in pile:
            pile.remove(card)
        elif FACE_DOWN in pile and card in possible():
            pile.remove(FACE_DOWN)
            self._box[card] -= 1
        else:
            self.misses.append((self._moment, card))
            del pile[-1:]

    def _named(self, pile: list[Card], possible: Possible) -> list[Card]:
        """Takes all of a pile, with a guess for each card that is face down."""
        named = []
        while pile:
            card = self._guess(possible()) if pile[-1] == FACE_DOWN else pile[-1]
            self._take(pile, card, possible)
            named.append(card)
        return named

    def _pass(self, placed: Placed) -> Card:
        held = placed.hand + self._random.sample(placed.pool, min(placed.blind, len(placed.pool)))
        loose = self._loose() if FACE_DOWN in held else []
        return self._guess([self._random.choice(loose) if c == FACE_DOWN else c for c in held])

    def _guess(self, likely: Cards) -> Card:
        slot, self._guessed = (self._moment, self._guessed), self._guessed + 1
        self.guesses[slot] = self._given.get(slot) or self._random.choice(likely or [ARTICHOKE])
        return self.guesses[slot]

    def _vegetables(self) -> list[Card]:
        return [card for card in self._box.elements() if card != ARTICHOKE]

    def _loose(self) -> list[Card]:
        """What a seat's face-down card may be. The garden deck must have its vegetables."""
        artichokes = self._box[ARTICHOKE]
        spare = self._box.total() - artichokes - sum(each.count(FACE_DOWN) for each in self._layers)
        return list(self._box.elements()) if spare > 0 else [ARTICHOKE] * artichokes

    def lay_out(self, table: ArtichokesTable) -> None:
        """Give every face-down card of the table a face. The story must have no misses."""
        unseen = self._shuffled(self._vegetables())

        def faces(cards: Cards) -> list[Card]:
            return self._shuffled([unseen.pop() if card == FACE_DOWN else card for card in cards])

        table.garden_deck.lay(0, [card for layer in self._layers for card in faces(layer)])
        unseen = self._shuffled(unseen + [ARTICHOKE] * self._box[ARTICHOKE])
        for placed, hand, deck in zip(self._seats, table.hands, table.decks, strict=True):
            pool = faces(placed.pool)
            hand.lay(0, placed.hand + pool[: placed.blind])
            deck.lay(0, placed.top + pool[placed.blind :])

    def _shuffled(self, cards: list[Card]) -> list[Card]:
        self._random.shuffle(cards)
        return cards
