"""What the conformance suite is told about Marrows."""

from games.piles import Moved
from tests.conformance.facts import Facts, own, without


class Marrows(Facts):
    options = ({"target_score": 1},)
    always_face_up = (Moved,)

    def box(self, seats, options):
        return "123456789"

    def of_table(self, viewer, table):
        public = table["judged"], table["ribbons"]
        return public, own(table["hands"], viewer), own(table["entered"], viewer)

    def of_action(self, viewer, seat, action, before):
        return action if viewer == seat else without(action, "marrow")

    def of_outcome(self, viewer, seat, action, before, scene):
        return scene.events("judged")  # who had entered which marrow


FACTS = Marrows()
