"""The easy Herbalism bot: it tests at random, then guesses from the cards that it holds."""

from collections import Counter
from itertools import combinations

from bots.contract import Decision
from games.contract import Action
from games.herbalism.table import DECK, HerbalismTable, pair_of


class Easy:
    def choose(self, decision: Decision) -> Action:
        table = decision.match.table
        assert isinstance(table, HerbalismTable)
        unseen = Counter(DECK) - Counter(table.hands[decision.seat])
        odds = Counter(map(pair_of, combinations(unseen.elements(), 2)))
        guesses = [a for a in decision.actions if a["type"] in ("cure", "answer")]
        others = [a for a in decision.actions if a["type"] not in ("cure", "answer", "follow")]
        if guesses and (not others or table.turns > 2 * len(table.seats)):
            return max(guesses, key=lambda guess: odds[guess["pair"]])
        return decision.random.choice(others)
