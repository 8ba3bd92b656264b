"""What a seat may do at each step, and which part of the rules takes it from there."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import ClassVar

from games.chance import Chance
from games.contract import Action, Audience, Events, Game, Json, Opening, Seat, Tally, require
from games.herbalism import curing, investigating, scoring, setup
from games.herbalism.investigating import WITH_A_GIFT
from games.herbalism.table import COLOURS, EVENTS, PAIRS, TESTS, HerbalismTable
from games.shapes import Choice, Flag, Integer, Option, Record, Subset

_PAIR, _COLOUR = Choice(PAIRS), Choice(COLOURS)
_TEST = Record({"pair": _PAIR, "target": Integer()})
_TEST_WITH_A_GIFT = Record({**_TEST.required, "give": _COLOUR})


class Herbalism(Game[HerbalismTable]):
    title = "Herbalism"
    order = 1
    seats = range(3, 5)
    options: ClassVar = {
        "actions": Option(Subset(TESTS), ["feed", "appeal"]),
        "predictions": Option(Flag(), False),
        "notebook": Option(Flag(), True),
        "target_score": Option(Integer(1, 30), 6),
        "tie": Option(Choice(("shared", "playoff")), "shared"),
    }
    actions: ClassVar = {
        **{test: _TEST_WITH_A_GIFT if test in WITH_A_GIFT else _TEST for test in TESTS},
        **dict.fromkeys(("cure", "answer", "follow"), Record({"pair": _PAIR})),
        **dict.fromkeys(("give", "predict"), Record({"colour": _COLOUR})),
        "pass": Record(),
    }
    position = setup.POSITION
    events = EVENTS

    def table(self, seats: int, options: Json) -> HerbalismTable:
        return HerbalismTable(seats, options["actions"], options["predictions"])

    def deal(self, table: HerbalismTable, opening: Opening, chance: Chance) -> Events:
        return setup.deal(table, opening, chance)

    def arrange(self, table: HerbalismTable, position: Json) -> Events:
        return setup.arrange(table, position)

    def candidates(self, table: HerbalismTable, seat: Seat) -> Iterator[Action]:
        match table.step:
            case "turn":
                yield from investigating.possible_tests(table, seat)
                yield from ({"type": "cure", "pair": pair} for pair in PAIRS)
            case "give":
                yield from ({"type": "give", "colour": colour} for colour in COLOURS)
            case "call":
                for kind, pair in product(("answer", "follow"), PAIRS):
                    yield {"type": kind, "pair": pair}
                yield {"type": "pass"}
            case "predict":
                yield from ({"type": "predict", "colour": colour} for colour in COLOURS)
                yield {"type": "pass"}

    def legal(self, table: HerbalismTable, seat: Seat) -> list[Action]:
        if table.step != "turn":
            return super().legal(table, seat)
        # The tests are made from the marker and the hand, so they stand or fall together.
        tests = investigating.possible_tests(table, seat)
        cures = [{"type": "cure", "pair": pair} for pair in PAIRS if pair not in table.closed]
        return cures if not tests or self.objection(table, seat, tests[0]) else tests + cures

    def check(self, table: HerbalismTable, seat: Seat, action: Action) -> None:
        kind = action["type"]
        match table.step:
            case "turn" if kind == "cure":
                curing.check_answer(table, action)
            case "turn":
                require(kind in TESTS, "On your turn you must test or cure.")
                investigating.check_test(table, seat, action)
            case "give":
                require(kind == "give", "You must choose a colour to give.")
                investigating.check_give(table, action["colour"])
            case "call" if kind != "pass":
                require(kind in ("answer", "follow"), "You must answer, follow or pass.")
                curing.check_answer(table, action)
            case "predict" if kind != "pass":
                require(kind == "predict", "You must predict a colour or pass.")
                investigating.check_prediction(table, seat, action["colour"])

    def decide(self, table: HerbalismTable, seat: Seat, action: Action, chance: Chance) -> Events:
        if table.step == "give":
            return investigating.give(table, seat, action["colour"])
        if table.step == "predict":
            return investigating.predict(table, seat, action)
        if action["type"] in TESTS:
            return investigating.run_test(table, seat, action)
        return curing.answer(table, seat, action)

    def tally(
        self, table: HerbalismTable, scores: Sequence[int], round: int, options: Json
    ) -> Tally:
        return scoring.tally(table, scores, round, options)

    def secrets(self, table: HerbalismTable, seat: Seat, action: Action) -> Mapping[str, Audience]:
        if action["type"] in WITH_A_GIFT:
            return {"give": (seat, action["target"])}
        return {"colour": (seat, table.turn)} if action["type"] == "give" else {}

    def is_response(self, table: HerbalismTable) -> bool:
        return table.step == "give"

    def barred(self, table: HerbalismTable, seat: Seat) -> list[Json]:
        if table.step == "turn":
            return []
        return [
            {"action": action, "rule": rule}
            for action in self.candidates(table, seat)
            if (rule := self.objection(table, seat, action))
        ]
