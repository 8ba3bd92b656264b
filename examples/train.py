"""Trains a linear policy by playing it against itself, with REINFORCE.

python examples/train.py artichokes 2
potager arena artichokes examples/train.py:Trained random
"""

import sys

import numpy as np

from bots.contract import Decision
from bots.environments import choose_by, env

WEIGHTS = "policy.npy"
STEPS, RATE = 600_000, 0.01


def inputs(seen: dict) -> np.ndarray:
    return np.append(np.tanh(seen["observation"]), 1)


def chances(weights: np.ndarray, seen: dict) -> np.ndarray:
    scores = np.where(seen["action_mask"], weights @ inputs(seen), -np.inf)
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


def train(name: str, seats: int, steps: int = STEPS) -> np.ndarray:
    game, random = env(name, seats, {"target_score": 1}), np.random.default_rng(0)
    game.reset(seed=0)
    weights = np.zeros((len(game.actions), len(inputs(game.last()[0]))))
    while steps > 0:
        game.reset()
        played: dict[str, list] = {agent: [] for agent in game.agents}
        for agent in game.agent_iter():
            seen, reward, over, _, _ = game.last()
            if over:
                # Each choice becomes likelier if its seat did better than an even share.
                for slope, given in played[agent]:
                    weights += RATE * (reward - 1 / seats) * np.outer(slope, given)
                game.step(None)
                continue
            likely = chances(weights, seen)
            action = np.searchsorted(likely.cumsum(), random.random() * likely.sum(), "right")
            played[agent].append(((np.arange(len(likely)) == action) - likely, inputs(seen)))
            game.step(action)
            steps -= 1
    return weights


class Trained:
    def __init__(self) -> None:
        self.weights = np.load(WEIGHTS)

    def choose(self, decision: Decision) -> dict:
        return choose_by(lambda seen: int(chances(self.weights, seen).argmax()), decision)


if __name__ == "__main__":
    np.save(WEIGHTS, train(sys.argv[1], int(sys.argv[2])))
