"""Plays to win the match. It reads its rivals, and looks a round of turns ahead."""

import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Self

import numpy as np

from bots.contract import Appraiser, Decision
from bots.herbalism.asking import (
    COUNTS_HEARD,
    by_test,
    foresee,
    merit,
    overheard,
    reply_chances,
    tests_among,
)
from bots.herbalism.calls import Course, Rivals
from bots.herbalism.hands import (
    HANDS,
    HELD,
    ONE,
    PAIR,
    Floats,
    Test,
    gift_chance,
    renumbered,
    replies,
    sums,
)
from bots.herbalism.minds import Outlook
from bots.herbalism.normal import TURNS_BEFORE_CURING
from bots.herbalism.stakes import CURES, stakes
from bots.herbalism.tells import Tells
from bots.herbalism.tempers import CARELESS, CURES_AT
from games.contract import Action, Seat
from games.herbalism.table import PAIRS, Colour, HerbalismTable, Pair

SETTINGS = Path(__file__).with_name("settings.json")  # from `python -m training.herbalism`

NO_WINNER = 0.15  # how often a round that this seat cannot win goes to nobody
USUAL_ODDS = 0.4  # on a seat's likeliest pair, once a call has failed
CARELESS_MATCH = 0.1  # how much of a match for this seat a careless rival is
LOWEST_THREAT = 0.33  # of the odds that a rival is kept from, however soon it would cure

_PAIR_OF_CURE = PAIR[CURES].tolist()
_IS_PAIR = PAIR[CURES, None] == np.arange(len(PAIRS))  # by cure, then pair
_CHOICES = len(CURES), len(PAIRS) + 1  # by cure: a claim on each pair, or a pass
# Signals that tell a rival nothing, to measure the others against.
_BLANK = np.ones(HANDS)
_NOTHING = np.pad(_BLANK[None], ((0, COUNTS_HEARD - 1), (0, 0)))


@dataclass(frozen=True)
class Hard(Appraiser):
    """Its values are chances of winning the match."""

    second_chance: float  # of winning the round after all, if the best guess is wrong
    discretion: float  # the weight of what a test gives away
    match: float  # how much of a match for this seat a careful rival is, after a failed call
    conviction: float  # how much good odds add to its chance then
    gain: float  # in a rival's best odds, from each test that comes before its turn
    spread: float  # of that gain

    @classmethod
    def tuned(cls) -> Self:
        return cls(**json.loads(SETTINGS.read_text()))

    def values(self, decision: Decision) -> list[float]:
        return _Appraisal(self, decision).values()


class _Appraisal:
    """One decision. Weights run over the worlds that the seat thinks possible."""

    def __init__(self, bot: Hard, decision: Decision) -> None:
        self.bot, self.seat, self.actions = bot, decision.seat, decision.actions
        self.match, self.tells = decision.match, decision.read(Tells)
        assert isinstance(self.match.table, HerbalismTable)
        self.table = self.match.table
        self.rivals = Rivals(self.tells)
        self.piles, self.weights = self.tells.piles[:, self.rivals.worlds], self.rivals.weights
        self.cures = np.searchsorted(CURES, self.piles[-1])
        self.others = [seat for seat in self.table.holders(self.seat) if seat != self.seat]
        answers = {seat: self.table.answers[seat] for seat in self.table.call}
        named = {PAIRS.index(answer.pair): seat for seat, answer in answers.items() if answer}
        self.now = Course(self.weights, named, tuple(self.table.holders()))
        self._known_stakes: dict[tuple[Pair | None, Colour | None], Floats] = {}

    def values(self) -> list[float]:
        if self.table.step == "give":
            return self._gifts()
        if self.table.step == "predict":
            return [self._worth(self._share, action.get("colour")) for action in self.actions]
        tests = self._tests()
        return [tests[n] if n in tests else self._call(a) for n, a in enumerate(self.actions)]

    def _stakes(self, follow: Pair | None = None, predict: Colour | None = None) -> Floats:
        """By cure and winner of the round: the chance of winning the match."""
        if (follow, predict) not in self._known_stakes:
            match, target = self.match, self.match.options["target_score"]
            found = stakes(self.table, match.scores, target, self.seat, follow, predict)
            self._known_stakes[follow, predict] = found
        return self._known_stakes[follow, predict]

    def _by_cure(self, weights: Floats) -> Floats:
        return sums(self.cures, weights, len(CURES))

    def _lost(self, course: Course, stakes: Floats) -> Floats:
        """By cure, if this seat names no right one."""
        others = tuple(seat for seat in course.holders if seat != self.seat)
        lost: Floats = np.vecdot(
            stakes, _winners(tuple(course.answers.items()), others, stakes.shape[1])
        )
        return lost

    def _prize(self, course: Course) -> Floats:
        """By cure: what winning the round would add, unless a rival has named that pair."""
        prize = self._stakes()[:, self.seat] - self._lost(course, self._stakes())
        return prize * [pair not in course.answers for pair in _PAIR_OF_CURE]

    def _worth(self, chance: float, predict: Colour | None = None) -> float:
        """The chance of winning the match, given this chance of winning the round."""
        stakes = self._stakes(predict=predict)
        worth = chance * stakes[:, self.seat] + (1 - chance) * self._lost(self.now, stakes)
        return float(self._by_cure(self.weights) @ worth)

    def _call(self, action: Action) -> float:
        """The worth of curing, answering, following or passing."""
        if action["type"] == "pass":
            order = self.table.clockwise(self.table.turn)
            later = [seat for seat in self.others if order.index(seat) > order.index(self.seat)]
            return sum(map(self._staying_in, self.rivals.responses(self.now, later)))
        odds = self._by_cure(self.weights)
        if action["type"] == "follow":
            return float(odds @ self._lost(self.now, self._stakes(follow=action["pair"])))
        prize = self._prize(self.now) * _IS_PAIR[:, PAIRS.index(action["pair"])]
        return float(odds @ (self._lost(self.now, self._stakes()) + prize))

    def _staying_in(self, course: Course) -> float:
        """The worth of a call that has gone so, with this seat still holding its marker."""
        odds, prize = self._by_cure(course.weights), self._prize(course)
        by_pair = (odds * prize) @ _IS_PAIR
        best = chance = by_pair.max() / (by_pair.sum() + 1e-300)
        if len(course.holders) > 1:
            chance = np.clip(self._lead(course) + self.bot.conviction * (best - USUAL_ODDS), 0, 1)
        return float(odds @ (self._lost(course, self._stakes()) + chance * prize))

    def _lead(self, course: Course) -> float:
        """The chance of winning a round that goes on among these holders."""
        careless = [
            self.rivals.tempers[seat][CARELESS] for seat in course.holders if seat != self.seat
        ]
        against = sum(each * CARELESS_MATCH + (1 - each) * self.bot.match for each in careless)
        return float((1 - NO_WINNER) / (1 + against))

    def _tests(self) -> dict[int, float]:
        """A test is worth what its reply lets this seat do, in a rival's call or its next turn."""
        by_target, bot = tests_among(self.actions), self.bot
        if not by_target:
            return {}
        calls, quiet = self._until_asked()
        choices = np.array([self._choices(course) for course in calls]).reshape(-1, *_CHOICES)
        weights = np.array([course.weights for course in calls]).reshape(-1, len(self.weights))
        lost, prize = self._lost(self.now, self._stakes()), self._prize(self.now)
        odds, floor = self._by_cure(quiet.weights), self._worth(0)
        late = self.table.turns > TURNS_BEFORE_CURING * len(self.table.seats)
        worth: dict[int, float] = {}
        for target, listed in by_target.items():
            tests = list(listed.values())
            won = merit(
                tests, foresee(self.piles, quiet.weights * prize[self.cures], target, tests)
            )
            won += bot.second_chance * quiet.weights.sum() * (odds @ prize - won)
            value = odds @ lost + won + self._in_calls(weights, choices, target, tests)
            value = floor + (value - floor) * (1 - bot.discretion * self._given_away(target, tests))
            value -= late * (value - floor) / 2  # so that a round of patient seats ends
            worth |= dict(zip(listed, value.tolist(), strict=True))
        return worth

    def _until_asked(self) -> tuple[list[Course], Course]:
        """The calls that may reach this seat before its next turn, and the course of none."""
        calls, quiet = list[Course](), self.now
        for place, rival in enumerate(self.others):
            *cures, quiet = self.rivals.turn(quiet, rival, place * self.bot.gain, self.bot.spread)
            for cure in cures:
                calls += self.rivals.responses(cure, self.others[place + 1 :])
        return calls, quiet

    def _choices(self, course: Course) -> Floats:
        """By cure, the worth of answering or following each pair, and last of passing."""
        lost, prize = self._lost(course, self._stakes()), self._prize(course)
        worth = np.empty(_CHOICES)
        worth[:, :-1] = lost[:, None] + prize[:, None] * _IS_PAIR
        for pair in course.answers:
            worth[:, pair] = self._lost(course, self._stakes(follow=PAIRS[pair]))
        worth[:, -1] = lost + prize * (len(course.holders) > 1) * self._lead(course)
        return worth

    def _in_calls(
        self, weights: Floats, choices: Floats, target: Seat, tests: list[Test]
    ) -> Floats:
        """What each test makes the calls worth, if this seat chooses best on each reply."""
        hands = np.unique(self.piles[target])
        shape = len(weights), len(hands), len(CURES)
        cells = renumbered(self.piles[target]) * shape[2] + self.cures
        cells = np.arange(shape[0])[:, None] * shape[1] * shape[2] + cells
        joint = sums(cells.ravel(), weights.ravel(), shape[0] * shape[1] * shape[2]).reshape(shape)
        by_choice = (joint @ choices).transpose(2, 0, 1) @ reply_chances(tests, hands).T
        return by_test(tests, by_choice.max(axis=0).sum(axis=0))

    def _given_away(self, target: Seat, tests: list[Test]) -> Floats:
        """How much likelier each test makes it that a rival cures rightly."""
        added = np.zeros(len(tests))
        for rival in self.others:
            if rival == target:
                gifts = [gift_chance(t.pair, t.gift) if t.gift else _BLANK for t in tests]
                threats = self._threat(rival, self.seat, np.array([*gifts, _BLANK])[:, None])
                added += threats[:-1] - threats[-1]
            else:
                public = list(dict.fromkeys(test[:2] for test in tests))
                signals = np.array([*(overheard(*test) for test in public), _NOTHING])
                threats = self._threat(rival, target, signals)
                added += threats[[public.index(test[:2]) for test in tests]] - threats[-1]
        return added

    def _threat(self, rival: Seat, pile: Seat, signals: Floats) -> Floats:
        careful = self.rivals.tempers[rival][CARELESS + 1 :]
        cures_at = max(careful @ CURES_AT / careful.sum(), LOWEST_THREAT)
        outlook = Outlook(self.tells, rival, pile)
        return outlook.threat(signals, cures_at, sent=pile == self.seat) * float(careful.sum())

    def _gifts(self) -> list[float]:
        """Hand over whatever helps the tester least."""
        assert self.table.test
        test = Test(self.table.test.test, self.table.test.pair)
        cards, chance = replies(test)
        colours = [action["colour"] for action in self.actions]
        held = self.piles[self.seat, 0]
        given = [ONE[c] * (2 if test.kind == "brew" else HELD[c][held]) for c in colours]
        threats = self._threat(
            self.table.turn, self.seat, chance[np.searchsorted(cards, given), None]
        )
        return [self._worth(self._share * (1 - threat)) for threat in threats]

    @property
    def _share(self) -> float:
        return self.table.holds_marker(self.seat) / len(self.table.holders())


@lru_cache(2048)
def _winners(answers: tuple[tuple[int, Seat], ...], others: tuple[Seat, ...], ways: int) -> Floats:
    """By cure: the chance that each seat wins the round, or last nobody, if this one does not."""
    winners = np.zeros((len(CURES), ways))
    winners[:, list(others)] = (1 - NO_WINNER) / max(len(others), 1)
    winners[:, -1] = NO_WINNER if others else 1
    for pair, seat in answers:
        winners[_IS_PAIR[:, pair]] = np.eye(ways)[seat]
    return winners
