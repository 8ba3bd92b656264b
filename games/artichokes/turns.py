"""The start and end of a turn: replenishing the garden, discarding and drawing."""

from collections import Counter

from games.artichokes.table import (
    ARTICHOKE,
    GARDEN,
    GARDEN_DECK,
    GARDEN_SIZE,
    HAND_SIZE,
    ArtichokesTable,
    RoundEnded,
    Shuffled,
    TurnBegan,
    deck,
    discard,
)
from games.chance import Chance
from games.contract import EVERYONE, NOBODY, Events, Seat
from games.piles import Cards, hand, lay, move, move_face_up

LAST_TURN = 500
MOST_ALIKE = 3


def begin_turn(table: ArtichokesTable, seat: Seat, chance: Chance) -> Events:
    phase = "harvest" if table.garden or table.garden_deck else "play"
    yield TurnBegan(seat, table.turns + 1, phase)
    yield from replenish(table, chance)


def replenish(table: ArtichokesTable, chance: Chance) -> Events:
    yield from _fill_garden(table)
    if _too_alike(table.garden) and _can_be_varied(table):
        cards = chance.shuffled(sorted(table.garden + table.garden_deck))
        while _too_alike(cards[:GARDEN_SIZE]):
            cards = chance.shuffled(cards)
        yield move_face_up(GARDEN, GARDEN_DECK, *table.garden)
        yield Shuffled(GARDEN_DECK, len(cards), cards, seen_by=NOBODY)
        yield from _fill_garden(table)


def _fill_garden(table: ArtichokesTable) -> Events:
    if cards := table.garden_deck[: GARDEN_SIZE - len(table.garden)]:
        yield move_face_up(GARDEN_DECK, GARDEN, *cards)


def _too_alike(garden: Cards) -> bool:
    return max(map(garden.count, garden), default=0) > MOST_ALIKE


def _can_be_varied(table: ArtichokesTable) -> bool:
    kinds = Counter(table.garden + table.garden_deck)
    return sum(min(count, MOST_ALIKE) for count in kinds.values()) >= len(table.garden)


def restock(table: ArtichokesTable, seat: Seat, chance: Chance) -> Events:
    """A card is needed from this seat's deck: if it is empty, shuffle in the discard pile."""
    if not table.decks[seat] and table.discards[seat]:
        cards = sorted(table.discards[seat])
        yield move_face_up(discard(seat), deck(seat), *cards)
        yield Shuffled(deck(seat), len(cards), chance.shuffled(cards), seen_by=NOBODY)


def end_turn(table: ArtichokesTable, seat: Seat, chance: Chance) -> Events:
    held = table.hands[seat]
    if held:
        yield move_face_up(hand(seat), discard(seat), *held)
    while len(held) < HAND_SIZE and (table.decks[seat] or table.discards[seat]):
        yield from restock(table, seat, chance)
        yield move(deck(seat), hand(seat), table.decks[seat][: HAND_SIZE - len(held)], (seat,))
    if ARTICHOKE not in held:
        yield from _end_round(table, seat)
    elif table.turns >= LAST_TURN:
        yield from _end_round(table, None)
    else:
        yield from begin_turn(table, table.left_of(seat), chance)


def _end_round(table: ArtichokesTable, winner: Seat | None) -> Events:
    yield RoundEnded(winner)
    yield lay(GARDEN_DECK, table.garden_deck, EVERYONE)
    for seat in table.seats:
        yield lay(hand(seat), sorted(table.hands[seat]), EVERYONE)
        yield lay(deck(seat), table.decks[seat], EVERYONE)
