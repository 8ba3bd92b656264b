"""Teaches the hard Artichokes bot its value network: `python -m training.artichokes_hard`.

The bot plays itself. The ending of each turn is then taught what the searches of the following
turns made of the game (temporal-difference learning), and the next games use the result.
"""

from collections import deque
from itertools import pairwise
from random import Random

import numpy as np

from bots.artichokes import value
from bots.artichokes.hard import Plan, search
from bots.artichokes.holding import Holding
from bots.artichokes.sketch import END, Move, Sketch
from training.duel import duel

GENERATIONS, GAMES = 100, 300
REMEMBERED = 25  # generations
HIDDEN = (64, 32)
BUDGET = 60
EXPLORE = 0.08  # the share of harvests that are made at random
TRACE = 0.5  # how much of a target comes from turns after the next
BATCH, STEPS = 256, 400


class Learner:
    """Plays both seats of one game, and notes how each turn began and ended."""

    def __init__(self, network: value.Network, random: Random) -> None:
        self.network, self.random = network, random
        self.plan: Plan = {}
        self.hopes: list[tuple[float, bool]] = []  # each turn's worth, and if it was played for
        self.endings: list[value.Ending] = []

    def __call__(self, sketch: Sketch) -> Move:
        if sketch not in self.plan:
            self.plan = search(self.network, sketch, BUDGET)
        worth = self.plan[sketch]
        move = max(worth, key=worth.__getitem__)
        if len(self.hopes) == len(self.endings):
            explores = sketch.step == "harvest" and self.random.random() < EXPLORE
            self.hopes.append((worth[move], not explores))
            move = self.random.choice(list(worth)) if explores else move
        if move == END:
            self.endings.append((sketch.me.redrawn(), sketch.rivals, sketch.garden))
            self.plan = {}
        return move

    def lessons(self) -> tuple[value.Floats, value.Floats]:
        """For each ending that was not clean: its features, and the chance of winning later."""
        rows, clean = value.features(self.endings)
        targets = np.zeros(len(rows) - 1, np.float32)
        ended = value.worth(self.network, self.endings[-1:])[0]
        guesses = value.worth(self.network, self.endings)
        for turn in reversed(range(len(targets))):
            hope, earnest = self.hopes[turn + 1]
            # The luck within the next turn is left out: only the surprise after it counts.
            targets[turn] = 1 - hope - earnest * TRACE * (ended - guesses[turn + 1])
            ended = clean[turn] + (1 - clean[turn]) * targets[turn]
        return rows[:-1], targets.clip(0, 1)


def gradient(network: value.Network, rows: value.Floats, targets: value.Floats) -> value.Network:
    *inputs, odds = value.layers(network, rows)
    error = (1 / (1 + np.exp(-odds)) - targets[:, None]) / len(rows)
    slopes: list[value.Floats] = []
    for seen, matrix in zip(reversed(inputs), network[-2::-2], strict=True):
        slopes[:0] = seen.T @ error + 2e-5 * matrix, error.sum(axis=0)
        error = error @ matrix.T * (seen > 0)
    return slopes


def main() -> None:
    random, numbers = Random(0), np.random.default_rng(0)
    nothing = Holding(0, (), 0, 0, 0)
    width = value.features([(nothing, (nothing,), 0)])[0].shape[1]
    network = [
        part.astype(np.float32)
        for ins, outs in pairwise((width, *HIDDEN, 1))
        for part in (numbers.normal(0, 0.5 / ins**0.5, (ins, outs)), np.zeros(outs))
    ]
    means, squares = ([np.zeros_like(part) for part in network] for _ in range(2))
    memory: deque[tuple[value.Floats, value.Floats]] = deque()
    for generation in range(GENERATIONS):
        for _ in range(GAMES):
            learner = Learner(network, random)
            duel([learner, learner], random)
            memory.append(learner.lessons())
        while len(memory) > GAMES * min(REMEMBERED, 1 + generation // 3):
            memory.popleft()
        rows, targets = (np.concatenate(column) for column in zip(*memory, strict=True))
        pace = 0.0001 + 0.0015 * (1 - generation / GENERATIONS)
        for batch in numbers.integers(len(rows), size=(min(STEPS, len(rows) // 50), BATCH)):
            slopes = gradient(network, rows[batch], targets[batch])
            for part, slope, mean, square in zip(network, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                part -= pace * mean / (np.sqrt(square) + 1e-7)
        np.savez_compressed(value.WEIGHTS, *(part.astype(np.float16) for part in network))
        print(
            f"generation {generation + 1}: {len(rows) / len(memory):.1f} turns a game", flush=True
        )


if __name__ == "__main__":
    main()
