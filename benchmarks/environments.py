"""Steps a CPU second in the PettingZoo environments: `python -m benchmarks.environments`.

A step is `last()` and `step()`, with a legal action at random. Resets count too.
"""

from random import Random
from time import process_time

from bots.environments import env

SECONDS = 3


def steps_a_second(name: str, seats: int) -> float:
    game, random, steps, started = env(name, seats), Random(0), 0, process_time()
    while process_time() - started < SECONDS:
        game.reset(seed=steps)
        for _ in game.agent_iter():
            seen, _, over, _, _ = game.last()
            game.step(None if over else random.choice(seen["action_mask"].nonzero()[0]))
            steps += not over
    return steps / (process_time() - started)


if __name__ == "__main__":
    for table in (("artichokes", 2), ("artichokes", 4), ("herbalism", 3), ("herbalism", 4)):
        print(f"{table[0]}, {table[1]} seats: {steps_a_second(*table):,.0f}")
