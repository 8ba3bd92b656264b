"""The ways in which the rivals' next choices may go, each with its weight in each world."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bots.herbalism import tempers
from bots.herbalism.hands import Floats
from bots.herbalism.tells import Tells
from bots.herbalism.tempers import ALIKE, FOLLOW, PRIOR, WAIT, odds
from games.contract import Seat

NEGLIGIBLE = 0.003  # a less likely course is shared out among the others


class Course(NamedTuple):
    weights: Floats
    answers: dict[int, Seat]  # by pair: who has answered it in this call
    holders: tuple[Seat, ...]  # of cure markers


class Rivals:
    """All that the tells say, once it is allowed for that a table's rivals are often alike."""

    def __init__(self, tells: Tells) -> None:
        self.worlds = np.flatnonzero(tells.weights)
        self._views = tells.views[:, self.worlds]
        seats = [seat for seat in range(tells.seats) if seat != tells.seat]
        self._beliefs = {seat: tells.beliefs(seat) for seat in seats}

        # How much likelier each kind makes the seats' choices, than one drawn at random does.
        fits = np.prod([tells.kinds[seat][self._views[seat]] / PRIOR for seat in seats], axis=0)
        self.weights = odds(tells.weights[self.worlds] * (1 - ALIKE + ALIKE * fits @ PRIOR))
        alone = {seat: tells.temper(seat) for seat in seats}
        self.tempers, self._kinds = dict[Seat, Floats](), dict[Seat, Floats]()
        for seat in seats:
            theirs = np.prod([alone[other] / PRIOR for other in seats if other != seat], axis=0)
            likelier = 1 - ALIKE + ALIKE * theirs
            self.tempers[seat] = odds(alone[seat] * likelier)
            self._kinds[seat] = odds(tells.kinds[seat] * likelier)

    def turn(self, course: Course, rival: Seat, gain: float, spread: float) -> Iterator[Course]:
        """The last course is that in which it tests."""
        chances = tempers.on_turn(self._beliefs[rival], False, gain, spread)
        return self._courses(course, rival, chances)

    def responses(self, course: Course, rivals: Sequence[Seat]) -> Iterator[Course]:
        """Once each of these has answered, followed or passed."""
        if not rivals:
            yield course
            return
        rival, *later = rivals
        chances = tempers.in_call(self._beliefs[rival], course.answers, len(course.holders))
        for then in self._courses(course, rival, chances):
            yield from self.responses(then, later)

    def _courses(self, course: Course, rival: Seat, chances: Floats) -> Iterator[Course]:
        weights, answers, holders = course
        by_world = tempers.expected(self._kinds[rival], chances)[self._views[rival]]
        mass = weights @ by_world
        is_kept = mass >= min(NEGLIGIBLE, mass.max())
        is_kept[WAIT] |= not answers
        choices = np.flatnonzero(is_kept)
        others = tuple(seat for seat in holders if seat != rival)
        split = odds(by_world[:, choices]).T * weights
        for choice, part in zip(choices.tolist(), split, strict=True):
            named = answers | {choice: rival} if choice < FOLLOW else answers
            yield Course(part, named, holders if choice == WAIT else others)
