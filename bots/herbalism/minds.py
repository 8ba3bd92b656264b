"""What each rival believes in each deal, and so how much a test would help it."""

import numpy as np

from bots.herbalism.deals import Branches, Deals, Exchange, Mask, branches, distinct
from bots.herbalism.hands import HANDS, ONE, PAIR, Floats, Ints, renumbered, sums
from bots.herbalism.tempers import odds, sigmoid
from games.contract import Seat
from games.herbalism.table import PAIRS

MOST_WORLDS = 20_000
LOOSENESS = 0.07  # of the odds at which a rival is expected to cure


class Minds(Deals):
    """Here each column of `piles` is a world: a deal, plus the hidden colours moved since.

    Rivals do not know what this seat knows, so every world that a spectator thinks possible is
    kept, with its chance in `common`. Worlds that look alike to a seat have the same number in
    that seat's row of `views`. `weights` are this seat's own chances, 0 for what it has ruled out.
    """

    def deal(self, sizes: tuple[int, ...]) -> None:
        super().deal(sizes)
        self.common: Floats = self.weights
        self._view_hands()

    def _view_hands(self) -> None:
        self.views: Ints = np.array([renumbered(hands) for hands in self.piles[:-1]])

    def keep(self, possible: Mask) -> None:
        super().keep(possible)
        self.common, self.views = self.common[possible], self.views.compress(possible, axis=1)

    def see(self, pile: int, cards: int) -> None:
        self.weights = self.weights * (self.piles[pile] == cards)

    def exchange(self, exchange: Exchange) -> None:
        actor, target, test, count, _ = exchange
        public = Exchange(actor, target, test._replace(gift=None), count, None)
        self.branch(exchange, branches(self.piles, public))
        if len(self.common) > MOST_WORLDS:
            self.merge()

    def branch(self, exchange: Exchange, ways: Branches) -> None:
        actor, target, test, _, reply = exchange
        self.piles, self.views = ways.piles, self.views.take(ways.origin, axis=1)
        self.weights = self.weights[ways.origin] * ways.chance
        self.common = odds(self.common[ways.origin] * ways.chance)
        if reply is not None:
            self.weights *= (ways.reply == reply) & (ways.gift == ONE.get(test.gift or "", 0))
        gift, replied = renumbered(ways.gift), renumbered(ways.reply)
        shown = gift * (replied.max() + 1) + replied
        for seat in (actor, target):
            self.views[seat] = renumbered(self.views[seat] * (shown.max() + 1) + shown)

    def merge(self) -> None:
        """From here on, rivals are taken to know their hands and what is public."""
        self.piles, merged = distinct(self.piles)
        self.weights, self.common = (sums(merged, w) for w in (self.weights, self.common))
        self._view_hands()

    def beliefs(self, seat: Seat) -> Floats:
        """The odds that a seat gives each pair, with a row for each of its views."""
        views = self.views[seat]
        cells = views * len(PAIRS) + PAIR[self.piles[-1]]
        return odds(
            sums(cells, self.common, (views.max() + 1) * len(PAIRS)).reshape(-1, len(PAIRS))
        )


class Outlook:
    """One hand and the cure, in those of a rival's views that this seat thinks possible."""

    def __init__(self, minds: Minds, rival: Seat, pile: Seat) -> None:
        views = minds.views[rival]
        is_possible = sums(views, minds.weights) > 0
        worlds = np.flatnonzero(is_possible[views])
        hands = minds.piles[pile, worlds]
        self.views = np.flatnonzero(is_possible)
        self.hands = np.flatnonzero(np.bincount(hands, minlength=HANDS))
        shape = len(self.hands), len(PAIRS), len(self.views)
        cells = renumbered(hands) * shape[1] + PAIR[minds.piles[-1, worlds]]
        cells = cells * shape[2] + renumbered(views[worlds])
        self.believed, self.true = (
            sums(cells, weights[worlds], shape[0] * shape[1] * shape[2]).reshape(shape)
            for weights in (minds.common, minds.weights)
        )

    def threat(self, signals: Floats, cures_at: float, sent: bool = False) -> Floats:
        """The chance that the rival would cure rightly, after each of some tests on the hand.

        `signals[test, outcome, hand]` is the chance that the rival sees that outcome. With
        `sent`, each test has one outcome, which this seat chooses and the rival is sure to see.
        """
        signals = signals[:, :, self.hands]
        theirs = np.tensordot(signals, self.believed, 1)
        theirs /= theirs.sum(axis=2, keepdims=True) + 1e-300
        truth = self.true.sum(axis=0) if sent else np.tensordot(signals, self.true, 1)
        threats: Floats = (truth * sigmoid(theirs, cures_at, LOOSENESS)).sum(axis=(1, 2, 3))
        return threats
