"""What the conformance suite is told about Abandon All Artichokes."""

from tests.conformance.facts import Facts, own, without
from tests.games.artichokes.helpers import RHUBARB, VEGETABLES, A

FACE_UP = ("garden", "compost", "discards", "revealed")
PUBLIC = ("turn", "phase", "hand_sizes", "deck_sizes", "garden_deck_size", *FACE_UP)
POSITION = {
    "turn": 0,
    "phase": "harvest",
    "garden": ["beet", "corn", "leek"],
    "garden_deck": ["peas", "onion", "carrot"],
    "hands": [[A, A, "eggplant", "potato", "pepper", "leek", "peas"], [A, "corn", "beet"], []],
    "decks": [["onion", A, A, "carrot", A, "beet"], [A, A], ["potato", A]],
    "discards": [[A, "broccoli"], [], [A]],
}
TWIN = POSITION | {
    "garden_deck": ["corn", "beet", "potato"],
    "hands": [POSITION["hands"][0], [A, A, A], []],
    "decks": [[A, "peas", "onion", "carrot", A, A], ["onion", "carrot"], [A, "beet"]],
}


class Artichokes(Facts):
    options = ({"target_score": 2}, {"rhubarb": True})
    bot_tables = ((2, {"target_score": 2}, None), (4, {"rhubarb": True}, None), (3, None, POSITION))
    bot_twins = ((3, (POSITION, TWIN)),)

    def box(self, seats, options):
        return (VEGETABLES + (RHUBARB,) * options.get("rhubarb", 0)) * 6 + (A,) * 10 * seats

    def of_deal(self, viewer, scene):
        return bool(scene.events("shuffled"))  # the garden was too alike, and was dealt again

    def secret_piles(self, table):
        return [table["garden_deck"], *table["hands"], *table["decks"]]

    def is_position(self, table):
        return not table["played"]

    def of_table(self, viewer, table):
        return [table[key] for key in PUBLIC], own(table["hands"], viewer)

    def of_action(self, viewer, seat, action, before):
        return action if viewer == seat else without(action, "cards")

    def of_outcome(self, viewer, seat, action, before, scene):
        if action["type"] == "end_turn":
            discarded = before["hands"][seat]
            drawn_before_a_reshuffle = sorted(before["decks"][seat][:5]) if viewer == seat else None
            turned_up = sorted(before["garden_deck"][: 5 - len(before["garden"])])
            return discarded, drawn_before_a_reshuffle, turned_up
        if action["type"] == "play" and action["card"] in ("beet", RHUBARB):
            return [move["cards"] for move in scene.events("moved")]  # all are face up
        return None


FACTS = Artichokes()
