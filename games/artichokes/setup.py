"""Laying out a round, from a shuffle or from a position."""

from itertools import chain

from games.artichokes.table import (
    ARTICHOKE,
    ARTICHOKES_EACH,
    COMPOST,
    COPIES,
    GARDEN,
    GARDEN_DECK,
    GARDEN_SIZE,
    HAND_SIZE,
    RHUBARB,
    VEGETABLES,
    ArtichokesTable,
    TurnBegan,
    deck,
    discard,
)
from games.artichokes.turns import LAST_TURN, begin_turn
from games.chance import Chance
from games.contract import EVERYONE, NOBODY, Events, Json, Seat, require
from games.piles import hand, lay
from games.shapes import Choice, Integer, ListOf, Record

_GROWN = (*VEGETABLES, RHUBARB)
_PILES = ListOf(ListOf(Choice((ARTICHOKE, *_GROWN))), most=4)
POSITION = Record(
    required={
        "turn": Integer(),
        "phase": Choice(("harvest", "play")),
        "garden": ListOf(Choice(_GROWN), most=GARDEN_SIZE),
        "garden_deck": ListOf(Choice(_GROWN)),
        "hands": _PILES,
        "decks": _PILES,
        "discards": _PILES,
    },
    optional={"scores": ListOf(Integer(0, 99), most=4), "turns": Integer(1, LAST_TURN)},
    ignored=tuple(ArtichokesTable(2).shown()),
)


def deal(table: ArtichokesTable, starter: Seat, chance: Chance) -> Events:
    yield lay(GARDEN_DECK, chance.shuffled(sorted(table.vegetables * COPIES)), NOBODY)
    for seat in table.seats:
        yield lay(hand(seat), [ARTICHOKE] * HAND_SIZE, (seat,))
        yield lay(deck(seat), [ARTICHOKE] * (ARTICHOKES_EACH - HAND_SIZE), NOBODY)
    yield from begin_turn(table, starter, chance)


def arrange(table: ArtichokesTable, position: Json) -> Events:
    hands, decks, discards = position["hands"], position["decks"], position["discards"]
    require(
        len(hands) == len(decks) == len(discards) == len(table.seats),
        "A position needs hands, decks and discards for every seat.",
    )
    require(position["turn"] in table.seats, "The turn must belong to one of the seats.")
    box = table.box()
    box.subtract(chain(position["garden"], position["garden_deck"], *hands, *decks, *discards))
    require(box[ARTICHOKE] >= 0, "A position holds at most ten artichokes a seat.")
    require(
        RHUBARB in table.vegetables or RHUBARB not in box,
        "A position can hold rhubarb only if it is in play.",
    )
    require(min(box.values()) >= 0, "A position holds at most six of a vegetable.")

    yield lay(GARDEN, sorted(position["garden"]), EVERYONE)
    yield lay(GARDEN_DECK, position["garden_deck"], NOBODY)
    yield lay(COMPOST, sorted(box.elements()), EVERYONE)
    for seat in table.seats:
        yield lay(hand(seat), sorted(hands[seat]), (seat,))
        yield lay(deck(seat), decks[seat], NOBODY)
        yield lay(discard(seat), sorted(discards[seat]), EVERYONE)
    phase = position["phase"] if table.garden else "play"
    yield TurnBegan(position["turn"], position.get("turns", 1), phase)
