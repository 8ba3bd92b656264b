"""Laying out a round, from a shuffle or from a position."""

from collections.abc import Sequence
from itertools import chain

from games.chance import Chance
from games.contract import NOBODY, Events, Json, Opening, require
from games.herbalism.investigating import check_prediction
from games.herbalism.table import (
    COLOURS,
    CURE,
    DECK,
    PAIRS,
    Answered,
    Checked,
    HerbalismTable,
    MarkersPlaced,
    PlayoffBegan,
    Predicted,
    TurnBegan,
    pair_of,
)
from games.piles import Cards, hand, lay
from games.shapes import Choice, Flag, Integer, ListOf, Maybe, Record

_COLOURS_A_SEAT = ListOf(ListOf(Choice(COLOURS)), most=4)
POSITION = Record(
    required={"turn": Integer(), "hands": _COLOURS_A_SEAT, "cure": ListOf(Choice(COLOURS), 2, 2)},
    optional={
        "markers": ListOf(Maybe(Choice(PAIRS)), most=4),
        "answers": ListOf(Maybe(Record({"pair": Choice(PAIRS)}, {"follows": Flag()})), most=4),
        "predictions": _COLOURS_A_SEAT,
        "scores": ListOf(Integer(0, 99), most=4),
        "turns": Integer(1, 200),
        "playoff": ListOf(Integer(), most=4),
    },
    ignored=tuple(HerbalismTable(3, (), False).shown()),
)


def deal(table: HerbalismTable, opening: Opening, chance: Chance) -> Events:
    cards = chance.shuffled(DECK)
    yield from _lay_cards(cards[:2], [cards[2 + seat :: len(table.seats)] for seat in table.seats])
    if opening.playoff:
        yield PlayoffBegan(list(opening.playoff))
    yield TurnBegan(opening.starter, 1)


def stacked(cure: Cards, hands: Sequence[Cards]) -> Cards:
    """The order of the deck from which `deal` gives these piles."""
    return [*cure, *chain.from_iterable(zip(*hands, strict=True))]


def _lay_cards(cure: Cards, hands: Sequence[Cards]) -> Events:
    yield lay(CURE, sorted(cure), NOBODY)
    for seat, cards in enumerate(hands):
        yield lay(hand(seat), sorted(cards), (seat,))


def arrange(table: HerbalismTable, position: Json) -> Events:
    for key in position.keys() & {"hands", "markers", "answers", "predictions"}:
        require(
            len(position[key]) == len(table.seats),
            "A position's hands, markers, answers and predictions need one item for every seat.",
        )
    require(
        sorted(chain(position["cure"], *position["hands"])) == DECK,
        "The hands and the cure must hold exactly 2 red, 3 yellow, 4 green and 5 blue cards.",
    )
    yield from _lay_cards(position["cure"], position["hands"])
    if playoff := sorted(set(position.get("playoff", ()))):
        require(
            len(playoff) > 1 and set(playoff) <= set(table.seats),
            "A playoff is between two or more of the seats.",
        )
        yield PlayoffBegan(playoff)
    if "markers" in position:
        yield MarkersPlaced(position["markers"])
    yield from _wrong_answers(table, position.get("answers", ()))
    for seat, colours in enumerate(position.get("predictions", ())):
        for colour in sorted(colours):
            require(table.predicting, "A position can hold predictions only if they are in play.")
            check_prediction(table, seat, colour)
            yield Predicted(seat, colour)
    require(position["turn"] in table.holders(), "The turn must belong to a seat that is not out.")
    yield TurnBegan(position["turn"], position.get("turns", 1))


def _wrong_answers(table: HerbalismTable, answers: Sequence[Json | None]) -> Events:
    for seat, answer in enumerate(answers):
        if not answer:
            continue
        pair, follows = answer["pair"], answer.get("follows", False)
        require(pair != pair_of(table.cure), "The answers in a position must be wrong ones.")
        require(table.holds_marker(seat), "Only the tied seats answer in a playoff.")
        require(follows or pair not in table.closed, "Two seats cannot answer the same pair.")
        yield Answered(seat, pair, follows)
        if not follows:
            yield Checked(seat, pair, False, sorted(table.cure), seen_by=(seat,))
    require(
        all(answer["pair"] in table.closed for answer in answers if answer),
        "A seat can follow only a pair that another has answered.",
    )
