"""What each game's rules let a viewer know, stated on the true table and without redaction."""

from events.redaction import SPECTATOR


def own(piles, viewer):
    return None if viewer == SPECTATOR else piles[viewer]


def without(action, *fields):
    return {field: value for field, value in action.items() if field not in fields}


class Herbalism:
    PUBLIC = ("turn", "hand_sizes", "markers", "answers", "predictions", "closed")

    def secret_piles(self, table):
        return [table["cure"], *table["hands"]]

    def is_position(self, table):
        return table["step"] == "turn"

    def of_table(self, viewer, table):
        answer = own(table["answers"], viewer)
        checked = answer and not answer["follows"] and answer["pair"] in table["closed"]
        public = [table[key] for key in self.PUBLIC]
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


class Artichokes:
    PUBLIC = (
        *("turn", "phase", "garden", "compost", "discards", "revealed"),
        *("hand_sizes", "deck_sizes", "garden_deck_size"),
    )

    def secret_piles(self, table):
        return [table["garden_deck"], *table["hands"], *table["decks"]]

    def is_position(self, table):
        return not table["played"]

    def of_table(self, viewer, table):
        return [table[key] for key in self.PUBLIC], own(table["hands"], viewer)

    def of_action(self, viewer, seat, action, before):
        return action if viewer == seat else without(action, "cards")

    def of_outcome(self, viewer, seat, action, before, scene):
        if action["type"] == "end_turn":
            discarded = before["hands"][seat]
            drawn_before_a_reshuffle = sorted(before["decks"][seat][:5]) if viewer == seat else None
            turned_up = sorted(before["garden_deck"][: 5 - len(before["garden"])])
            return discarded, drawn_before_a_reshuffle, turned_up
        if action["type"] == "play" and action["card"] == "beet":
            return [move["cards"] for move in scene.events("moved")]  # both are revealed
        return None


MAY_KNOW = {"herbalism": Herbalism(), "artichokes": Artichokes()}
