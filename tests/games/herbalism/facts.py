"""What the conformance suite is told about Herbalism."""

from tests.conformance.facts import Facts, own, without
from tests.games.herbalism.helpers import BOX, TESTS

PUBLIC = ("turn", "hand_sizes", "markers", "answers", "predictions", "closed")
EVERYTHING = {"actions": TESTS, "predictions": True, "tie": "playoff", "target_score": 3}
POSITION = {
    "turn": 0,
    "hands": [["blue", "green", "red"], ["blue"] * 3 + ["green"] * 2, [], ["yellow"] * 3 + ["red"]],
    "cure": ["blue", "green"],
}
TWIN = POSITION | {
    "hands": [POSITION["hands"][0], ["blue"] * 4 + ["red"], [], ["green"] * 3 + ["yellow"]],
    "cure": ["yellow", "yellow"],
}


class Herbalism(Facts):
    options = ({"actions": ["inquire"], "target_score": 1}, EVERYTHING | {"target_score": 4})
    bot_tables = (
        (3, {"actions": ["inquire"], "target_score": 3}, None),
        (3, {"actions": ["brew"], "target_score": 3}, None),
        (4, EVERYTHING, None),
        (4, EVERYTHING, POSITION),
        (4, EVERYTHING, POSITION | {"playoff": [0, 2], "scores": [3, 0, 3, 1]}),
        (4, None, POSITION | {"answers": [None, {"pair": "same"}, None, None]}),
        (4, {"target_score": 1}, POSITION | {"turns": 100}),
    )
    bot_twins = ((4, (POSITION, TWIN)),)

    def box(self, seats, options):
        return BOX.elements()

    def secret_piles(self, table):
        return [table["cure"], *table["hands"]]

    def is_position(self, table):
        return table["step"] == "turn"

    def of_table(self, viewer, table):
        answer = own(table["answers"], viewer)
        checked = answer and not answer["follows"] and answer["pair"] in table["closed"]
        public = [table[key] for key in PUBLIC]
        return public, own(table["hands"], viewer), table["cure"] if checked else None

    def of_action(self, viewer, seat, action, before):
        if action["type"] in ("inquire", "feed") and viewer not in (seat, action["target"]):
            return without(action, "give")
        if action["type"] == "give" and viewer not in (seat, before["turn"]):
            return without(action, "colour")
        return action

    def of_outcome(self, viewer, seat, action, before, scene):
        if action["type"] not in ("inquire", "brew", "appeal"):
            return None
        held, pair = scene.table()["hands"][action["target"]], action["pair"]
        colours = held if pair == "same" else pair.split("-")
        if action["type"] == "inquire":
            gift = action["give"]
            return held.count(gift if pair == "same" else colours[colours[0] == gift])
        # The table learns whether the target has a choice to make, but not how many.
        if action["type"] == "appeal":
            return any(colour in held for colour in colours)
        return pair == "same" and any(held.count(colour) >= 2 for colour in colours)


FACTS = Herbalism()
