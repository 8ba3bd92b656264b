"""The pieces, the table, and the events that change it."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from games.contract import Event, Events, Json, Reversible, Seat, Secret
from games.piles import Card, Cards, CardTable, Laid, Moved, Place

ARTICHOKE = "artichoke"
VEGETABLES = (
    "beet",
    "broccoli",
    "carrot",
    "corn",
    "eggplant",
    "leek",
    "onion",
    "peas",
    "pepper",
    "potato",
)
BEET, BROCCOLI, CARROT, CORN, EGGPLANT, LEEK, ONION, PEAS, PEPPER, POTATO = VEGETABLES
RHUBARB = "rhubarb"  # the promotional card, which is an option of the same name

COPIES = 6
ARTICHOKES_EACH = 10
HAND_SIZE = GARDEN_SIZE = 5

GARDEN, GARDEN_DECK, COMPOST = "garden", "garden_deck", "compost"
PLAYING = "playing"  # the card that is resolving
REVEALED = "revealed"


@cache
def deck(seat: Seat) -> Place:
    return f"deck:{seat}"


@cache
def discard(seat: Seat) -> Place:
    return f"discard:{seat}"


def vegetables_in(options: Json) -> tuple[Card, ...]:
    return (*VEGETABLES, RHUBARB) if options.get(RHUBARB) else VEGETABLES


class ArtichokesTable(CardTable):
    def __init__(self, seats: int, vegetables: tuple[Card, ...] = VEGETABLES) -> None:
        super().__init__(seats)
        self.vegetables = vegetables
        self.decks = [self.pile(deck(seat)) for seat in self.seats]
        self.discards = [self.pile(discard(seat)) for seat in self.seats]
        self.garden = self.pile(GARDEN)
        self.garden_deck = self.pile(GARDEN_DECK)
        self.compost = self.pile(COMPOST)
        self.playing = self.pile(PLAYING)
        self.revealed = self.pile(REVEALED)
        self.turn: Seat = 0
        self.turns = 0
        self.phase = "harvest"
        self.played: list[Card] = []
        self.targets: list[Seat | None] = []  # of each card played
        self.passing: list[Seat] = []
        self.passes: dict[Seat, Cards | None] = {}
        self.starter: Seat = 0
        self.winner: Seat | None = None

    @property
    def target(self) -> Seat | None:
        """That of the card last played in this turn."""
        return self.targets[-1] if self.targets else None

    def box(self) -> Counter[Card]:
        """Every card of the round."""
        return Counter(self.vegetables * COPIES + (ARTICHOKE,) * ARTICHOKES_EACH * len(self.seats))

    def artichokes_face_up(self) -> list[int]:
        """Each seat's. One that a leek has turned up still counts as its owner's."""
        return [
            (discards + self.revealed * (seat == self.target)).count(ARTICHOKE)
            for seat, discards in enumerate(self.discards)
        ]

    def waiting_for(self) -> list[Seat]:
        return [] if self.over else list(self.passing) or [self.turn]

    def shown(self) -> Json:
        return {
            "turn": self.turn,
            "turns": self.turns,
            "phase": self.phase,
            "garden": self.garden.shown(),
            "garden_deck": self.garden_deck.in_order(),
            "garden_deck_size": len(self.garden_deck),
            "compost": self.compost.shown(),
            "hands": [pile.shown() for pile in self.hands],
            "hand_sizes": [len(pile) for pile in self.hands],
            "decks": [pile.in_order() for pile in self.decks],
            "deck_sizes": [len(pile) for pile in self.decks],
            "discards": [pile.shown() for pile in self.discards],
            "revealed": self.revealed.shown(),
            "playing": self.playing[0] if self.playing else None,
            "target": self.target if self.playing else None,
            "played": list(self.played),
            "passes": [self.passes.get(seat) for seat in self.seats],
            "over": self.over,
            "winner": self.winner,
        }


@dataclass(slots=True)
class TurnBegan(Event):
    seat: Seat
    number: int
    phase: str

    def apply(self, table: ArtichokesTable) -> None:
        if not table.turns:
            table.starter = self.seat
        table.turn, table.turns, table.phase = self.seat, self.number, self.phase
        table.played, table.targets = [], []


@dataclass(slots=True)
class Harvested(Reversible):
    seat: Seat
    card: Card

    def apply(self, table: ArtichokesTable) -> None:
        table.phase = "play"

    def reverse(self, table: ArtichokesTable) -> Events:
        return _restated(table, "harvest", len(table.played))


@dataclass(slots=True)
class Played(Reversible):
    seat: Seat
    card: Card
    target: Seat | None

    def apply(self, table: ArtichokesTable) -> None:
        table.played.append(self.card)
        table.targets.append(self.target)

    def reverse(self, table: ArtichokesTable) -> Events:
        return _restated(table, table.phase, len(table.played) - 1)


def _restated(table: ArtichokesTable, phase: str, plays: int) -> Events:
    """The turn again, with only so many of its plays. These events move no cards."""
    kept = list(zip(table.played, table.targets, strict=True))[:plays]
    yield TurnBegan(table.turn, table.turns, phase)
    for card, target in kept:
        yield Played(table.turn, card, target)


@dataclass(slots=True)
class Shuffled(Laid):
    pass


@dataclass(slots=True)
class Buried(Laid):
    """So many cards go from the top of a deck to its bottom, in an order that nobody sees."""

    under: int = 0


@dataclass(slots=True)
class HarvestGranted(Event):
    def apply(self, table: ArtichokesTable) -> None:
        table.phase = "harvest"


@dataclass(slots=True)
class PassAsked(Reversible):
    seats: list[Seat]

    def apply(self, table: ArtichokesTable) -> None:
        table.passing = list(self.seats)

    def reverse(self, table: ArtichokesTable) -> Events:
        yield PassAsked([])


@dataclass(slots=True)
class PassChosen(Event):
    seat: Seat
    cards: Secret[Cards] = None

    def apply(self, table: ArtichokesTable) -> None:
        table.passing.remove(self.seat)
        # The last choice sets all the cards moving, so there is nothing left to remember.
        table.passes = table.passes | {self.seat: self.cards} if table.passing else {}


@dataclass(slots=True)
class RoundEnded(Event):
    winner: Seat | None

    def apply(self, table: ArtichokesTable) -> None:
        table.over, table.winner = True, self.winner


EVENTS = (
    Laid,
    Moved,
    TurnBegan,
    Harvested,
    Played,
    Shuffled,
    Buried,
    HarvestGranted,
    PassAsked,
    PassChosen,
    RoundEnded,
)
