"""How many artichokes each seat owns, as far as one viewer can be sure.

Every artichoke is accounted for until two other seats pass cards face down. From then on there are
several possibilities, and cards that show later rule some of them out.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from bots.contract import Reader
from games.artichokes.table import ARTICHOKE, ARTICHOKES_EACH, ArtichokesTable
from games.contract import UNDO, Json, Seat


class Hidden(NamedTuple):
    """One possibility: the artichokes in a seat's hand and in its deck."""

    hand: int = 0
    deck: int = 0


@dataclass
class _Cards:
    """What is known of one seat's hand and deck."""

    sizes: dict[str, int] = field(default_factory=lambda: {"hand": 0, "deck": 0})
    possible: set[Hidden] = field(default_factory=lambda: {Hidden()})

    def ways(self, pile: str, count: int) -> set[int]:
        """How many artichokes there could be among so many cards from a pile."""
        return {n for each in self.possible for n in self._among(each, pile, count)}

    def _among(self, hidden: Hidden, pile: str, count: int) -> range:
        held = getattr(hidden, pile)
        return range(max(0, count - (self.sizes[pile] - held)), min(count, held) + 1)

    def change(self, source: str, target: str, count: int, ways: set[int]) -> None:
        """Move `count` cards. `ways` has each number of artichokes that could be among them.

        `source` and `target` are "hand", "deck", or "" for any other place.
        """
        self.possible = {
            Hidden(
                hand=each.hand + n * ((target == "hand") - (source == "hand")),
                deck=each.deck + n * ((target == "deck") - (source == "deck")),
            )
            for each, n in product(self.possible, ways)
            if not source or n in self._among(each, source, count)
        }
        for pile, sign in ((source, -1), (target, +1)):
            if pile:
                self.sizes[pile] += sign * count


class Bounds(Reader):
    def __init__(self, seat: Seat | None) -> None:
        super().__init__(seat)
        self._seats: list[_Cards] = []
        self._turn: Seat | None = None
        self._arriving: list[tuple[_Cards, str, int, set[int]]] = []
        self._positioned = False

    def read(self, entry: Json) -> None:
        is_undo = entry["action"] and entry["action"]["type"] == UNDO
        for event in entry["events"]:
            match event["type"]:
                case "positioned":
                    self._positioned = True
                case "round_began":
                    self._seats, self._turn = [_Cards() for _ in event["scores"]], None
                    self._positioned = self._positioned and event["round"] == 1
                case "laid":
                    self._lay(event)
                case "moved":
                    self._move(event)
                case "played" if event["card"] == "broccoli" and not is_undo:
                    self._holds(event["seat"], 3)
                case "turn_began" if not is_undo:
                    if self._turn is not None:
                        self._holds(self._turn, 1)  # or it would have won
                    self._turn = event["seat"]
                case "round_ended":
                    self._seats = [_Cards() for _ in self._seats]  # they are laid again, face up
        # Last, since no seat can pass on a card that it receives in the same move.
        while self._arriving:
            taker, pile, count, ways = self._arriving.pop()
            taker.change("", pile, count, ways)

    def _lay(self, event: Json) -> None:
        cards, pile = self._owner(event["place"])
        if cards:
            count = event["count"]
            unseen = set(range(count + 1)) if self._positioned else {count}
            cards.change("", pile, count, _seen(event) or unseen)

    def _move(self, event: Json) -> None:
        (giver, source), (taker, target) = (
            self._owner(event["source"]),
            self._owner(event["target"]),
        )
        count = event["count"]
        ways = _seen(event) or (giver.ways(source, count) if giver else set())
        if giver and giver is taker:
            giver.change(source, target, count, ways)
            return
        if giver:
            giver.change(source, "", count, ways)
        if taker and giver:
            self._arriving.append((taker, target, count, ways))
        elif taker:
            taker.change("", target, count, ways)

    def _holds(self, seat: Seat, least: int) -> None:
        cards = self._seats[seat]
        cards.possible = {each for each in cards.possible if each.hand >= least}

    def _owner(self, place: str) -> tuple[_Cards | None, str]:
        pile, _, seat = place.partition(":")
        return (self._seats[int(seat)], pile) if pile in ("hand", "deck") else (None, "")

    def owned(self, table: ArtichokesTable) -> list[Json]:
        """For each seat, the `min` and `max` of its artichokes in hand, deck and discard pile."""
        face_up = table.artichokes_face_up()
        totals = [
            {sum(each) + shown for each in cards.possible}
            for cards, shown in zip(self._seats, face_up, strict=True)
        ]
        left = ARTICHOKES_EACH * len(totals) - table.compost.count(ARTICHOKE)
        return [_bounds(totals, seat, left) for seat in table.seats]


def _seen(event: Json) -> set[int]:
    return {event["cards"].count(ARTICHOKE)} if "cards" in event else set()


def _bounds(totals: Sequence[set[int]], seat: Seat, left: int) -> Json:
    """Every artichoke that is not composted belongs to some seat."""
    if len(totals[seat]) == 1:
        return dict.fromkeys(("min", "max"), *totals[seat])
    others = {0}
    for possible in (*totals[:seat], *totals[seat + 1 :]):
        others = {so_far + more for so_far, more in product(others, possible)}
    fitting = [total for total in totals[seat] if left - total in others]
    return {"min": min(fitting), "max": max(fitting)}
