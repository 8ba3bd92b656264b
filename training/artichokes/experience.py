"""Rounds for the value network to learn from, as the endings of their turns."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from bots.artichokes import value
from bots.artichokes.hard import Plan, search
from bots.artichokes.normal import Normal, rate
from bots.artichokes.sketch import END, Move, Sketch, moves
from bots.artichokes.value import Floats, Network
from games.artichokes.table import RHUBARB, vegetables_in
from training.artichokes.sparring import spar

FROM_POSITIONS, WITH_RHUBARB = 0.05, 0.15  # shares of the rounds
EXPLORATION = 0.04  # the share of moves that are made at random; three times that for harvests
BUDGET = 40  # a shallow search plays nearly as well, in a fraction of the time


class Turns(NamedTuple):
    """The endings of some rounds' turns, in order. All have the same number of seats."""

    rows: Floats
    clean: Floats
    following: np.typing.NDArray[np.intp]  # how many turns of the round came after each
    explored: np.typing.NDArray[np.bool_]  # whether its turn had a random move, of unknown cost
    luck: Floats  # what chance and random moves in its turn added to its seat's worth


class Player:
    """Plays every seat as `normal` does, and notes how each turn ends."""

    def __init__(self, random: Random) -> None:
        self.random, self._tastes = random, Normal().tastes
        self.endings: list[value.Ending] = []
        self.explored: list[bool] = []
        self.luck: list[float] = []
        self._explored, self._luck = False, 0.0

    def __call__(self, sketch: Sketch) -> Move:
        move = self.choose(sketch)
        if move == END:
            self.endings.append((sketch.me.redrawn(), sketch.rivals, sketch.garden))
            self.explored.append(self._explored)
            self.luck.append(self._luck)
            self._explored, self._luck = False, 0.0
        return move

    def choose(self, sketch: Sketch) -> Move:
        best = max(moves(sketch), key=lambda move: rate(self._tastes, sketch, move))
        move = self.random.choice(moves(sketch)) if self.explores(sketch) else best
        self._explored |= move != best
        return move

    def explores(self, sketch: Sketch) -> bool:
        return self.random.random() < EXPLORATION * (3 if sketch.step == "harvest" else 1)


class Searcher(Player):
    """Plays as `hard` does. Its search tells luck from play, which makes for steadier lessons."""

    def __init__(self, random: Random, network: Network) -> None:
        super().__init__(random)
        self.network = network
        self._plan: Plan = {}
        self._expected: float | None = None

    def choose(self, sketch: Sketch) -> Move:
        worth = self._plan.get(sketch, {})
        if worth and self._expected is not None:
            self._luck += max(worth.values()) - self._expected
        if len(worth) < len(moves(sketch)):  # the search did not get here, or stopped here
            self._plan = search(self.network, sketch, BUDGET)
            worth = self._plan[sketch]
        best = max(worth, key=worth.__getitem__)
        move = self.random.choice(list(worth)) if self.explores(sketch) else best
        self._luck += worth[move] - worth[best]
        self._expected = None if move == END else worth[move]
        return move


def play(make_player: Callable[[Random], Player], seats: int, turns: int, seed: str) -> Turns:
    random = Random(seed)
    player, following = make_player(random), list[int]()
    while len(following) < turns:
        vegetables = vegetables_in({RHUBARB: random.random() < WITH_RHUBARB})
        spar([player] * seats, random, vegetables, random.random() < FROM_POSITIONS)
        following += reversed(range(len(player.endings) - len(following)))
    rows, clean = value.features(player.endings)
    luck = np.array(player.luck, np.float32)
    return Turns(
        rows.astype(np.float16), clean, np.array(following), np.array(player.explored), luck
    )
