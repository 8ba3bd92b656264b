"""How many artichokes each seat owns, as far as one viewer can be sure.

Every artichoke is accounted for until two other seats pass cards face down. From then on there are
several possibilities, and cards that show later rule some of them out.
"""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from bots.contract import Reader
from games.artichokes.table import ARTICHOKE, ARTICHOKES_EACH, ArtichokesTable
from games.contract import UNDO, Json, Seat

Ways = frozenset[int]  # each number of artichokes that could be among some cards


class Hidden(NamedTuple):
    """One possibility: the artichokes in a seat's hand and in its deck."""

    hand: int = 0
    deck: int = 0


class _Cards(NamedTuple):
    """What is known of one seat's hand and deck."""

    hand: int = 0  # its size
    deck: int = 0
    possible: frozenset[Hidden] = frozenset({Hidden()})

    def ways(self, pile: str, count: int) -> Ways:
        """How many artichokes there could be among so many cards from a pile."""
        return frozenset(n for each in self.possible for n in self.among(each, pile, count))

    def among(self, hidden: Hidden, pile: str, count: int) -> range:
        held = getattr(hidden, pile)
        return range(max(0, count - (getattr(self, pile) - held)), min(count, held) + 1)


@lru_cache(4096)  # every viewer of every match meets the same few cases
def _moved(cards: _Cards, source: str, target: str, count: int, ways: Ways) -> _Cards:
    """`source` and `target` are "hand", "deck", or "" for any other place."""
    hand, deck = ((target == pile) - (source == pile) for pile in Hidden._fields)
    possible = frozenset(
        Hidden(each.hand + n * hand, each.deck + n * deck)
        for each, n in product(cards.possible, ways)
        if not source or n in cards.among(each, source, count)
    )
    return _Cards(cards.hand + count * hand, cards.deck + count * deck, possible)


class Bounds(Reader):
    def __init__(self, seat: Seat | None) -> None:
        super().__init__(seat)
        self._seats: list[_Cards] = []
        self._turn: Seat | None = None
        self._arriving: list[tuple[Seat, str, int, Ways]] = []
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
            self._change(taker, "", pile, count, ways)

    def _lay(self, event: Json) -> None:
        seat, pile = _owner(event["place"])
        if pile:
            count = event["count"]
            unseen = frozenset(range(count + 1) if self._positioned else [count])
            self._change(seat, "", pile, count, _seen(event) or unseen)

    def _move(self, event: Json) -> None:
        (giver, source), (taker, target) = _owner(event["source"]), _owner(event["target"])
        if not (source or target):
            return
        count = event["count"]
        ways = _seen(event) or self._seats[giver].ways(source, count)
        if source and target and giver != taker:
            self._change(giver, source, "", count, ways)
            self._arriving.append((taker, target, count, ways))
        else:
            self._change(giver if source else taker, source, target, count, ways)

    def _change(self, seat: Seat, source: str, target: str, count: int, ways: Ways) -> None:
        self._seats[seat] = _moved(self._seats[seat], source, target, count, ways)

    def _holds(self, seat: Seat, least: int) -> None:
        cards = self._seats[seat]
        possible = frozenset(each for each in cards.possible if each.hand >= least)
        self._seats[seat] = _Cards(cards.hand, cards.deck, possible)

    def owned(self, table: ArtichokesTable) -> list[Json]:
        """For each seat, the `min` and `max` of its artichokes in hand, deck and discard pile."""
        totals = tuple(map(_totals, self._seats, table.artichokes_face_up()))
        left = ARTICHOKES_EACH * len(totals) - table.compost.count(ARTICHOKE)
        return [{"min": least, "max": most} for least, most in _bounds(totals, left)]


@cache
def _owner(place: str) -> tuple[Seat, str]:
    """The pile is "" unless it is a hand or a deck."""
    pile, _, seat = place.partition(":")
    return (int(seat), pile) if pile in Hidden._fields else (0, "")


def _seen(event: Json) -> Ways | None:
    return frozenset([event["cards"].count(ARTICHOKE)]) if "cards" in event else None


@lru_cache(4096)
def _totals(cards: _Cards, face_up: int) -> Ways:
    return frozenset(sum(each) + face_up for each in cards.possible)


@lru_cache(1024)
def _bounds(totals: tuple[Ways, ...], left: int) -> list[tuple[int, int]]:
    """Every artichoke that is not composted belongs to some seat."""
    bounds = []
    for seat, own in enumerate(totals):
        others = {0}
        for possible in (*totals[:seat], *totals[seat + 1 :]):
            others = {so_far + more for so_far, more in product(others, possible)}
        fitting = [total for total in own if left - total in others]
        bounds.append((min(fitting), max(fitting)))
    return bounds
