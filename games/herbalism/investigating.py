"""The four tests, and the prediction that may follow one."""

from itertools import product

from games.contract import Action, Events, Seat, require
from games.herbalism.table import (
    COLOURS,
    COLOURS_OF,
    PAIRS,
    SAME,
    Asked,
    Colour,
    Counted,
    HerbalismTable,
    Predicted,
    Tested,
    TurnBegan,
)
from games.piles import Cards, hand, move

LAST_TEST_TURN = 100
WITH_A_GIFT = ("inquire", "feed")


def possible_tests(table: HerbalismTable, seat: Seat) -> list[Action]:
    pairs = [pair for pair in PAIRS if pair != table.markers[seat]]
    held, targets, tests = table.hands[seat], table.others(seat), list[Action]()
    for kind, pair in product(table.tests, pairs):
        if kind in WITH_A_GIFT:
            gifts = [colour for colour in COLOURS_OF[pair] if colour in held]
            tests += [
                {"type": kind, "pair": pair, "target": target, "give": gift}
                for target in targets
                for gift in gifts
            ]
        else:
            tests += [{"type": kind, "pair": pair, "target": target} for target in targets]
    return tests


def check_test(table: HerbalismTable, seat: Seat, action: Action) -> None:
    pair, target = action["pair"], action["target"]
    require(table.markers_left > 1, "The last seat with a cure marker must cure.")
    require(table.turns <= LAST_TEST_TURN, "After 100 turns, curing is the only action.")
    require(action["type"] in table.tests, "That test is not in play at this table.")
    require(pair != table.markers[seat], "Your pharmacist marker must move to another pair.")
    require(target in table.seats and target != seat, "The target must be another seat.")
    if action["type"] in WITH_A_GIFT:
        require(action["give"] in COLOURS_OF[pair], "Give one of the pair's two colours.")
        require(action["give"] in table.hands[seat], "You can only give a card that you hold.")


def run_test(table: HerbalismTable, seat: Seat, action: Action) -> Events:
    kind, pair, target = action["type"], action["pair"], action["target"]
    held = table.hands[target]
    yield Tested(seat, kind, pair, target)
    if kind in WITH_A_GIFT:
        gift = action["give"]
        colour = gift if pair == SAME else next(c for c in COLOURS_OF[pair] if c != gift)
        yield move(hand(seat), hand(target), [gift], (seat, target))
        if kind == "inquire":
            yield Counted(target, held.count(colour), colour, seen_by=(seat, target))
            yield from _after_test(table)
        else:
            yield from _hand_over(table, target, [colour] * held.count(colour))
    elif kind == "brew" and pair != SAME:
        yield from _hand_over(table, target, [c for c in COLOURS_OF[pair] if c in held])
    elif any(_given(table, colour) for colour in COLOURS):
        # Asked even with one choice: skipping the question would reveal the hand.
        yield Asked(target, "give")
    else:
        yield from _hand_over(table, target, [])


def _given(table: HerbalismTable, colour: Colour) -> Cards:
    """What the target would hand over on choosing this colour: nothing, if it may not."""
    assert table.test
    count = table.hands[table.test.target].count(colour)
    if table.test.test == "brew":
        return [colour] * 2 if count >= 2 else []
    return [colour] * count if colour in COLOURS_OF[table.test.pair] else []


def check_give(table: HerbalismTable, colour: Colour) -> None:
    assert table.test
    if table.test.test == "brew":
        require(_given(table, colour), "Choose a colour of which you hold two or more.")
    else:
        require(_given(table, colour), "Choose a colour that you hold and the pair allows.")


def give(table: HerbalismTable, seat: Seat, colour: Colour) -> Events:
    return _hand_over(table, seat, _given(table, colour))


def _hand_over(table: HerbalismTable, target: Seat, cards: Cards) -> Events:
    yield move(hand(target), hand(table.turn), cards, (table.turn, target))
    yield from _after_test(table)


def _after_test(table: HerbalismTable) -> Events:
    held = table.predictions[table.turn]
    if table.predicting and any(table.supply(c) and c not in held for c in COLOURS):
        yield Asked(table.turn, "predict")
    else:
        yield next_turn(table)


def check_prediction(table: HerbalismTable, seat: Seat, colour: Colour) -> None:
    require(colour not in table.predictions[seat], "You already hold a marker of that colour.")
    require(table.supply(colour), "Both prediction markers of that colour are taken.")


def predict(table: HerbalismTable, seat: Seat, action: Action) -> Events:
    if action["type"] == "predict":
        yield Predicted(seat, action["colour"])
    yield next_turn(table)


def next_turn(table: HerbalismTable) -> TurnBegan:
    return TurnBegan(table.holders(table.left_of(table.turn))[0], table.turns + 1)
