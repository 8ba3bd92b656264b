from collections import Counter
from itertools import combinations

from bots.contract import Decision

DECK = Counter(red=2, yellow=3, green=4, blue=5)


class Mine:
    """Plays Herbalism: gathers cards, then cures with the likeliest pair of the rest."""

    def choose(self, decision: Decision) -> dict:
        hand = decision.table["hands"][decision.seat]
        unseen = (DECK - Counter(hand)).elements()
        odds = Counter("same" if a == b else f"{a}-{b}" for a, b in combinations(unseen, 2))

        guesses = [a for a in decision.actions if a["type"] in ("cure", "answer")]
        others = [a for a in decision.actions if a["type"] not in ("cure", "answer", "follow")]
        if guesses and (len(hand) >= 5 or not others):
            return max(guesses, key=lambda guess: odds[guess["pair"]])
        appeals = [a for a in others if a["type"] == "appeal"]
        return decision.random.choice(appeals or others)
