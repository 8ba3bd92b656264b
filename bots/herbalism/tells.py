"""Reading rivals: each choice is evidence about a rival's cards, and about its temper."""

from functools import cache

import numpy as np

from bots.herbalism import tempers
from bots.herbalism.asking import merit, reply_chances
from bots.herbalism.deals import Branches, Exchange
from bots.herbalism.hands import HANDS, HELD, ONE, SIZE, Floats, Test, gift_chance, replies, sums
from bots.herbalism.minds import Minds, Outlook
from bots.herbalism.tempers import CARELESS, FOLLOW, PRIOR, WAIT, expected, odds
from games.contract import Json, Seat
from games.herbalism.investigating import WITH_A_GIFT
from games.herbalism.table import COLOURS_OF, PAIRS, TESTS, HerbalismTable
from games.match import Match
from projections.history import fold

MOST_VIEWS = 200  # with more, a test says too little to be worth the time of reading it
STINGY = 0.8  # how often a careful rival hands over as few cards as it can


class Tells(Minds):
    """`kinds[seat]` has the chance of each of `tempers`' kinds, for each of that seat's views."""

    def __init__(self, seat: Seat | None) -> None:
        super().__init__(seat)
        self._match = Match()  # as it stood before the entry that is being read
        self._prior = PRIOR
        self._gifts: dict[int, Floats] = {}  # how much likelier the tester's views make each

    def read(self, entry: Json) -> None:
        for event in entry["events"]:
            if event["type"] == "round_began":
                past = event["round"] - 1, entry["seq"] - 1
                self._prior = tempers.by_pace(*past, len(event["scores"]))
        super().read(entry)
        fold(self._match, entry)

    def deal(self, sizes: tuple[int, ...]) -> None:
        super().deal(sizes)
        self.kinds = [np.tile(self._prior, (views.max() + 1, 1)) for views in self.views]

    def temper(self, seat: Seat) -> Floats:
        """The chance of each kind, by this seat's choices alone."""
        by_view = sums(self.views[seat], self.weights, len(self.kinds[seat]))
        return odds(by_view @ self.kinds[seat])

    def read_action(self, seat: Seat, action: Json) -> None:
        table, kind = self._match.table, action["type"]
        assert isinstance(table, HerbalismTable)
        if kind != "give":
            self._gifts = {}
        if seat == self.seat or kind == "give" or (table.step, kind) == ("predict", "pass"):
            return
        beliefs, choice = self.beliefs(seat), WAIT
        if kind in ("cure", "answer", "follow"):
            choice = PAIRS.index(action["pair"]) + (kind == "follow") * FOLLOW
        if table.step == "predict":
            chances, choice = tempers.in_predicting(beliefs, action["colour"]), 0
        elif table.step == "call":
            chances = tempers.in_call(beliefs, self.answered, table.markers_left)
        else:
            chances = tempers.on_turn(beliefs, must_cure=table.markers_left == 1)
        self._weigh(seat, chances[..., choice])
        if kind in TESTS:
            self._read_test(table, seat, action)

    def _weigh(self, seat: Seat, likely: Floats) -> None:
        """Take in a choice that each view and kind makes so likely."""
        joint = self.kinds[seat][: len(likely)] * likely
        self.weights = self.weights * joint.sum(axis=1)[self.views[seat]]
        self.kinds[seat] = odds(joint)

    def _read_test(self, table: HerbalismTable, seat: Seat, action: Json) -> None:
        if np.count_nonzero(sums(self.views[seat], self.weights)) > MOST_VIEWS:
            return
        tests, targets, merits = _every_test(tuple(table.tests)), table.others(seat), []
        for target in targets:
            outlook = Outlook(self, seat, target)
            believed = outlook.believed / outlook.believed.sum(axis=(0, 1))
            split = np.tensordot(reply_chances(tests, outlook.hands), believed, 1)
            merits.append(merit(tests, split.transpose(2, 0, 1)))
        hands = np.zeros(self.views[seat].max() + 1, np.intp)
        hands[self.views[seat]] = self.piles[seat]
        moves_on = [test.pair != table.markers[seat] for test in tests]
        is_legal = _can_make(tests)[hands[outlook.views]] * moves_on
        chances = tempers.in_testing(np.hstack(merits), np.tile(is_legal, len(targets)))

        first = targets.index(action["target"]) * len(tests)
        made = [n for n, test in enumerate(tests) if test[:2] == (action["type"], action["pair"])]
        likely = np.ones((len(hands), len(PRIOR), len(made)))
        likely[outlook.views] = chances[..., first + np.array(made)] + 1e-12
        by_gift = odds(expected(self.kinds[seat], likely))
        self._weigh(seat, likely.sum(axis=2))
        for column, (_, pair, gift) in enumerate(tests[n] for n in made):
            if gift:
                evenly = gift_chance(pair, gift)[hands] + 1e-12
                self._gifts[ONE[gift]] = by_gift[:, column] / evenly

    def branch(self, exchange: Exchange, ways: Branches) -> None:
        actor, target, test, _, _ = exchange
        before, held = self.views.take(ways.origin, axis=1), self.piles[target, ways.origin]
        super().branch(exchange, ways)
        for gift, likelier in self._gifts.items():
            self.weights *= np.where(ways.gift == gift, likelier[before[actor]], 1)
        for seat in (actor, target):
            parents = np.zeros(self.views[seat].max() + 1, np.intp)
            parents[self.views[seat]] = before[seat]
            self.kinds[seat] = self.kinds[seat][parents]
        if test.asks and target != self.seat:
            likely = np.ones(self.kinds[target].shape)
            stingy = np.zeros(len(likely))
            stingy[self.views[target]] = _stinginess(test)[SIZE[ways.reply], held]
            likely[:, CARELESS + 1 :] = (1 - STINGY + STINGY * stingy)[:, None]
            self._weigh(target, likely)

    def merge(self) -> None:
        known = [self.temper(seat) for seat in range(self.seats)]
        super().merge()
        self.kinds = [np.tile(k, (v.max() + 1, 1)) for k, v in zip(known, self.views, strict=True)]


@cache
def _every_test(kinds: tuple[str, ...]) -> tuple[Test, ...]:
    return tuple(
        Test(kind, pair, gift)
        for kind in kinds
        for pair in PAIRS
        for gift in (COLOURS_OF[pair] if kind in WITH_A_GIFT else (None,))
    )


@cache
def _can_make(tests: tuple[Test, ...]) -> Floats:
    """By hand and test: whether the hand has the card to give."""
    return np.array([HELD[t.gift] > 0 if t.gift else np.ones(HANDS) for t in tests], float).T


@cache
def _stinginess(test: Test) -> Floats:
    """By the number of cards and the hand: how much likelier a stingy seat is to give so many."""
    cards, chance = replies(test)
    sizes = np.arange(SIZE[cards].max() + 1)[:, None]
    by_size = (sizes == SIZE[cards]) @ chance
    ratio: Floats = (sizes == (by_size > 0).argmax(axis=0)) / (by_size + 1e-12)
    return ratio
