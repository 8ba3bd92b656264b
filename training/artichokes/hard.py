"""Teaches the hard Artichokes bot its value network.

The network first learns, by temporal differences, how the ending of each turn works out when
`normal` plays itself. Then it plays itself and learns from that, over several generations.
"""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from bots.artichokes import value
from bots.artichokes.value import Floats, Network
from training.artichokes.experience import Player, Searcher, Turns, play

SEATS = (2, 2, 3, 4)  # of each chunk of turns, in rotation
TURNS = 5000  # in a chunk
FIRST_CHUNKS, GENERATIONS, CHUNKS, REMEMBERED = 400, 6, 20, 120
HIDDEN = (96, 32)
TD_LAMBDA = 0.5  # how much of a target comes from turns after the next
BATCH, WEIGHT_DECAY = 512, 0.1
FIRST_EPOCHS, FIRST_RATE, EPOCHS, RATE = 6, 0.003, 2, 0.001


def examples(network: Network, turns: Turns) -> tuple[Floats, Floats]:
    """Each ending, with each seat's chance of winning from there as TD(λ) reckons it."""
    rows, clean, following, explored, luck = turns
    rows = rows.astype(np.float32)
    guesses = value.shares(value.layers(network, rows)[-1])
    targets, usable = guesses.copy(), (following > 0) & ~np.roll(explored, -1)
    for distance in range(1, following.max() + 1):
        then = np.flatnonzero(usable & (following == distance)) + 1
        later = guesses[then] + TD_LAMBDA * (targets[then] - guesses[then])
        later *= 1 - clean[then, None]
        later[:, 0] += clean[then] - luck[then]
        others = guesses[then, 1:]
        later[:, 1:] += luck[then, None] * others / others.sum(axis=1, keepdims=True)
        targets[then - 1] = np.roll(later, 1, axis=1)  # as the seat before sees the table
    return rows[usable], targets[usable]


def gradient(network: Network, rows: Floats, targets: Floats) -> Network:
    """Of the cross-entropy."""
    *inputs, odds = value.layers(network, rows)
    error = (targets - value.shares(odds))[:, 1:].reshape(-1, 1) / len(rows)
    slopes: list[Floats] = []
    for seen, matrix in zip(reversed(inputs), network[-2::-2], strict=True):
        slopes[:0] = seen.T @ error, error.sum(axis=0)
        error = error @ matrix.T * (seen > 0) if seen is not inputs[0] else error
    return slopes


def learn(network: Network, chunks: Sequence[Turns], epochs: int, rate: float) -> None:
    random = np.random.default_rng(len(chunks))
    means, squares = ([np.full_like(part, start) for part in network] for start in (0, 1e-5))
    groups = len(chunks) // len(SEATS)
    order = [group for _ in range(epochs) for group in random.permutation(groups)]
    for done, group in enumerate(order):
        step = rate * (1 - done / len(order))
        # Tables of every size take turns, so that none is forgotten while another is learned.
        sizes = [examples(network, each) for each in chunks[group * len(SEATS) :][: len(SEATS)]]
        cuts = [np.array_split(random.permutation(len(r)), TURNS // BATCH) for r, _ in sizes]
        for batches in zip(*cuts, strict=True):
            for (rows, targets), batch in zip(sizes, batches, strict=True):
                slopes = gradient(network, rows[batch], targets[batch])
                for part, slope, mean, square in zip(network, slopes, means, squares, strict=True):
                    mean += 0.1 * (slope - mean)  # AdamW
                    square += 0.01 * (slope**2 - square)
                    part -= step * (mean / (np.sqrt(square) + 1e-7) + WEIGHT_DECAY * part)


def untrained(inputs: int) -> Network:
    random = np.random.default_rng(0)
    return [
        part.astype(np.float32)
        for ins, outs in pairwise((inputs, *HIDDEN, 1))
        for part in (random.normal(0, 1 / ins**0.5, (ins, outs)), np.zeros(outs))
    ]


def main() -> None:
    chunks = [play(Player, SEATS[n % len(SEATS)], TURNS, f"first {n}") for n in range(FIRST_CHUNKS)]
    network = untrained(chunks[0].rows.shape[-1])
    learn(network, chunks, FIRST_EPOCHS, FIRST_RATE)
    chunks, searcher = [], partial(Searcher, network=network)
    for generation in range(GENERATIONS):
        for n in range(CHUNKS):
            chunks.append(play(searcher, SEATS[n % len(SEATS)], TURNS, f"{generation} {n}"))
        del chunks[:-REMEMBERED]
        learn(network, chunks, EPOCHS, RATE)
        print(f"Generation {generation + 1} of {GENERATIONS}")
    np.savez_compressed(value.WEIGHTS, *(part.astype(np.float16) for part in network))


if __name__ == "__main__":
    main()
