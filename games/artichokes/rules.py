"""What a seat may do, what comes of it, and who wins."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import ClassVar

from games.artichokes import setup
from games.artichokes.cards import CARDS, PASSED, check_target, pass_cards, settle_leek, share_peas
from games.artichokes.table import (
    ARTICHOKE,
    EVENTS,
    GARDEN,
    LEEK,
    PEAS,
    RHUBARB,
    VEGETABLES,
    ArtichokesTable,
    Harvested,
    vegetables_in,
)
from games.artichokes.turns import end_turn
from games.chance import Chance
from games.contract import (
    Action,
    Audience,
    Events,
    Game,
    Json,
    Opening,
    Refusal,
    Seat,
    Tally,
    leaders,
    require,
)
from games.piles import Card, hand, move_face_up
from games.shapes import Choice, Flag, Integer, ListOf, Option, Record

LAST_ROUND = 100
_CARD = Choice((ARTICHOKE, *VEGETABLES, RHUBARB))


class Artichokes(Game[ArtichokesTable]):
    title = "Abandon All Artichokes"
    order = 2
    seats = range(2, 5)
    options: ClassVar = {
        "target_score": Option(Integer(1, 30), 1),
        RHUBARB: Option(Flag(), False, added=True),
    }
    actions: ClassVar = {
        "harvest": Record({"card": _CARD}),
        "play": Record({"card": _CARD}, optional={"target": Integer(), "pick": _CARD}),
        "peas": Record({"keep": _CARD, "target": Integer()}),
        "leek": Record({"take": Flag()}),
        "pass_cards": Record({"cards": ListOf(_CARD)}),
        "end_turn": Record(),
    }
    position = setup.POSITION
    events = EVENTS

    def table(self, seats: int, options: Json) -> ArtichokesTable:
        return ArtichokesTable(seats, vegetables_in(options))

    def deal(self, table: ArtichokesTable, opening: Opening, chance: Chance) -> Events:
        return setup.deal(table, opening.starter, chance)

    def arrange(self, table: ArtichokesTable, position: Json) -> Events:
        return setup.arrange(table, position)

    def candidates(self, table: ArtichokesTable, seat: Seat) -> Iterator[Action]:
        if table.passing:
            for pair in sorted(set(combinations(sorted(table.hands[seat]), PASSED))):
                yield {"type": "pass_cards", "cards": list(pair)}
        elif PEAS in table.playing:
            for card in sorted(set(table.revealed)):
                for target in table.others(seat):
                    yield {"type": "peas", "keep": card, "target": target}
        elif LEEK in table.playing:
            yield {"type": "leek", "take": True}
            yield {"type": "leek", "take": False}
        elif table.phase == "harvest":
            for card in sorted(set(table.garden)):
                yield {"type": "harvest", "card": card}
        else:
            for card in sorted(set(table.hands[seat]) - {ARTICHOKE}):
                yield from _plays(table, seat, card)
            yield {"type": "end_turn"}

    def legal(self, table: ArtichokesTable, seat: Seat) -> list[Action]:
        # The other candidates are made from the cards that are there, so only plays can fail.
        legal = []
        for action in self.candidates(table, seat):
            try:
                if action["type"] == "play":
                    CARDS[action["card"]](table, seat, action).check()
            except Refusal:
                continue
            legal.append(action)
        return legal

    def check(self, table: ArtichokesTable, seat: Seat, action: Action) -> None:
        kind = action["type"]
        if table.passing:
            require(kind == "pass_cards", "Choose two cards to pass for the eggplant first.")
            cards, held = action["cards"], table.hands[seat]
            require(
                len(cards) == PASSED and all(cards.count(c) <= held.count(c) for c in cards),
                "Pass exactly two cards from your own hand.",
            )
        elif PEAS in table.playing:
            require(kind == "peas", "Share out the two cards that the peas revealed first.")
            require(action["keep"] in table.revealed, "Keep one of the two revealed cards.")
            check_target(table, seat, action["target"])
        elif LEEK in table.playing:
            require(kind == "leek", "Take or leave the card that the leek revealed first.")
        elif table.phase == "harvest":
            require(kind == "harvest", "Harvest a card from the garden first.")
            require(action["card"] in table.garden, "Only a card in the garden can be harvested.")
        elif kind == "play":
            require(action["card"] != ARTICHOKE, "Artichokes cannot be played.")
            require(action["card"] in table.hands[seat], "Only a card in your hand can be played.")
            CARDS[action["card"]](table, seat, action).check()
        else:
            require(kind != "harvest", "The harvest is over for this turn.")
            require(kind == "end_turn", "No card is waiting for that choice.")

    def decide(self, table: ArtichokesTable, seat: Seat, action: Action, chance: Chance) -> Events:
        match action["type"]:
            case "harvest":
                yield Harvested(seat, action["card"])
                yield move_face_up(GARDEN, hand(seat), action["card"])
            case "play":
                yield from CARDS[action["card"]](table, seat, action).play(chance)
            case "peas":
                yield from share_peas(table, seat, action["keep"], action["target"])
            case "leek":
                yield from settle_leek(table, seat, action["take"])
            case "pass_cards":
                yield from pass_cards(table, seat, action["cards"])
            case "end_turn":
                yield from end_turn(table, seat, chance)

    def tally(
        self, table: ArtichokesTable, scores: Sequence[int], round: int, options: Json
    ) -> Tally:
        totals, points, starter = list(scores), [], table.starter
        if table.winner is not None:
            totals[table.winner] += 1
            points.append({"seat": table.winner, "reason": "clean_hand", "points": 1})
            starter = table.left_of(table.winner)
        over = max(totals) >= options["target_score"] or round >= LAST_ROUND
        return Tally(totals, points, leaders(totals) if over else [], Opening(starter))

    def secrets(self, table: ArtichokesTable, seat: Seat, action: Action) -> Mapping[str, Audience]:
        return {"cards": (seat,)} if action["type"] == "pass_cards" else {}

    def is_response(self, table: ArtichokesTable) -> bool:
        return bool(table.passing)

    def tidy(self, action: Action) -> Action:
        return action | {"cards": sorted(action["cards"])} if "cards" in action else action

    def barred(self, table: ArtichokesTable, seat: Seat) -> list[Json]:
        barred = []
        for card in sorted(set(table.hands[seat])):
            first, *others = _plays(table, seat, card)
            rule = self.objection(table, seat, first)
            if rule and all(self.objection(table, seat, play) for play in others):
                barred.append({"action": {"type": "play", "card": card}, "rule": rule})
        return barred


def _plays(table: ArtichokesTable, seat: Seat, card: Card) -> list[Action]:
    choices = CARDS[card].choices(table, seat) if card in CARDS else [{}]
    return [{"type": "play", "card": card, **choice} for choice in choices]
