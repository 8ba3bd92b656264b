"""Counting cards: where each seat's cards lie, from what one seat has seen."""

from dataclasses import dataclass, field
from math import comb
from random import Random

from bots.artichokes.holding import ONE, Holding, bag, counts, size
from bots.artichokes.sketch import END, Move, Sketch
from bots.contract import Decision, Reader
from games.artichokes.table import ARTICHOKE, ARTICHOKES_EACH, ArtichokesTable
from games.contract import Action, Json, Seat
from games.piles import FACE_DOWN, Card, Cards


@dataclass
class Placed:
    """A seat's hand and deck, as in a `Holding`.

    The viewer's own are exact, except for a position's face-down cards. A pass between two
    rivals is guessed, and a wrong guess is corrected when the real card shows.
    """

    hand: list[Card] = field(default_factory=list)
    top: list[Card] = field(default_factory=list)
    pool: list[Card] = field(default_factory=list)
    blind: int = 0

    def from_hand(self, count: int, cards: Cards | None) -> Cards:
        if cards is None:
            likely = self.hand + sorted(self.pool, key=_artichokes_first)[: self.blind]
            cards = sorted(likely, key=_artichokes_first)[:count]
        for card in sorted(cards, key=self.hand.__contains__, reverse=True):
            if card in self.hand or not self.blind:
                _remove(self.hand, card)
            else:
                _remove(self.pool, card)
                self.blind -= 1
        return cards

    def from_deck(self, count: int, cards: Cards | None) -> Cards:
        known, self.top = self.top[:count], self.top[count:]
        if cards is None:
            self.blind += count - len(known)
            return known
        rest = list(cards)
        for card in known:
            rest.remove(card)
        for card in rest:
            _remove(self.pool, card)
        return cards

    def settle(self) -> None:
        if self.blind == len(self.pool):
            self.hand, self.pool, self.blind = self.hand + self.pool, [], 0


def _artichokes_first(card: Card) -> bool:
    return card != ARTICHOKE


def _remove(cards: list[Card], card: Card) -> None:
    if card not in cards:
        card = next((other for other in (FACE_DOWN, ARTICHOKE) if other in cards), cards[0])
    cards.remove(card)


class Count(Reader):
    def __init__(self, seat: Seat | None) -> None:
        super().__init__(seat)
        self._seats: dict[str, Placed] = {}
        self._positioned = self._over = False

    def read(self, entry: Json) -> None:
        for event in entry["events"]:
            match event["type"]:
                case "moved":
                    self._move(event)
                case "laid" if not self._over:
                    self._lay(event)
                case "positioned":
                    self._positioned = True
                case "round_began":
                    self._seats = {str(seat): Placed() for seat in range(len(event["scores"]))}
                    self._positioned, self._over = self._positioned and event["round"] == 1, False
                case "round_ended":
                    self._over = True

    def _lay(self, event: Json) -> None:
        pile, _, seat = event["place"].partition(":")
        unseen = [FACE_DOWN if self._positioned else ARTICHOKE] * event["count"]
        if pile == "hand" and "cards" in event:
            self._seats[seat].hand += event["cards"]
        elif pile in ("hand", "deck"):
            self._seats[seat].pool += unseen
            self._seats[seat].blind += len(unseen) if pile == "hand" else 0

    def _move(self, event: Json) -> None:
        source, _, giver = event["source"].partition(":")
        target, _, taker = event["target"].partition(":")
        cards = event.get("cards")
        if source in ("hand", "deck"):
            placed = self._seats[giver]
            take = placed.from_hand if source == "hand" else placed.from_deck
            cards = take(event["count"], cards)
            placed.settle()
        if cards and target == "hand":
            self._seats[taker].hand += cards
        elif cards and target == "deck":
            # Onto the deck, unless this is the discard pile about to be shuffled.
            placed = self._seats[taker]
            if len(cards) == 1:
                placed.top[:0] = cards
            else:
                placed.pool += cards

    def holding(self, table: ArtichokesTable, seat: Seat) -> Holding:
        placed = self._seats[str(seat)]
        hand, pool, discard = map(bag, (placed.hand, placed.pool, table.discards[seat]))
        return Holding(hand, tuple(placed.top), pool, discard, placed.blind)

    def unplaced(self, table: ArtichokesTable) -> tuple[int, int]:
        """How many of a position's cards are still face down, and the artichokes among them."""
        cards = sum(self.holding(table, seat).cards for seat in table.seats)
        seen = counts(cards + bag(table.compost + table.revealed))
        unknown = seen.get(FACE_DOWN, 0)
        missing = ARTICHOKES_EACH * len(table.seats) - seen.get(ARTICHOKE, 0)
        return unknown, min(max(missing, 0), unknown)

    def clean_draw(self, table: ArtichokesTable) -> float:
        """The seat's chance of a hand with no artichoke, if it ended its turn now."""
        assert self.seat is not None
        me = self.holding(table, self.seat)
        if self.seat == table.turn:
            me = me.plus(0, bag(table.playing))
        if self.is_exact:
            return me.redrawn().clean
        mine, (unknown, bad) = counts(me.pool)[FACE_DOWN], self.unplaced(table)
        ways = [comb(bad, n) * comb(unknown - bad, mine - n) for n in range(mine + 1)]
        clean = sum(w * _with_artichokes(me, n).redrawn().clean for n, w in enumerate(ways))
        return clean / sum(ways)

    @property
    def is_exact(self) -> bool:
        """Whether the seat knows what its own deck holds, as it may not after a position."""
        return FACE_DOWN not in self._seats[str(self.seat)].pool


def _with_artichokes(holding: Holding, count: int) -> Holding:
    """The holding, with so many of the pool's face-down cards taken to be artichokes."""
    return holding._replace(pool=holding.pool + count * (ONE[ARTICHOKE] - ONE[FACE_DOWN]))


def _guessed(holding: Holding, share: float, random: Random) -> Holding:
    unknown = counts(holding.pool).get(FACE_DOWN, 0)
    return _with_artichokes(holding, sum(random.random() < share for _ in range(unknown)))


def sketch_of(decision: Decision) -> tuple[Sketch, list[Move]]:
    """The seat's turn as it stands, and its legal actions as moves."""
    table, count = decision.match.table, decision.read(Count)
    assert isinstance(table, ArtichokesTable)
    seats = table.clockwise(decision.seat)
    holdings = [count.holding(table, seat) for seat in seats]
    if any(FACE_DOWN in counts(holding.pool) for holding in holdings):
        unknown, bad = count.unplaced(table)
        holdings = [_guessed(holding, bad / unknown, decision.random) for holding in holdings]
    aims = {seat: aim for aim, seat in enumerate(seats[1:])}
    sketch = Sketch(
        _step(table, decision.seat),
        holdings[0].plus(0, bag(table.playing)),
        tuple(holdings[1:]),
        bag(table.garden),
        len(table.garden_deck) >= 2,
        tuple(table.revealed),
        0 if table.target is None else aims.get(table.target, 0),
    )
    assert size(sketch.me.hand) == len(table.hands[decision.seat])
    return sketch, [_move(action, aims) for action in decision.actions]


def _step(table: ArtichokesTable, seat: Seat) -> str:
    if table.passing:
        return "pass" if seat == table.turn else "pass_early"
    if table.playing:
        return table.playing[0]
    if table.phase == "harvest":
        return "reharvest" if table.played else "harvest"
    return "done" if "carrot" in table.played else "play" if table.played else "first"


def _move(action: Action, aims: dict[Seat, int]) -> Move:
    aim = aims[action["target"]] if "target" in action else 0
    match action["type"]:
        case "harvest":
            return "harvest", action["card"], aim
        case "play":
            return action["card"], action.get("pick"), aim
        case "peas":
            return "keep", action["keep"], aim
        case "leek":
            return "take", action["take"], aim
        case "pass_cards":
            return "pass", bag(action["cards"]), aim
    return END
