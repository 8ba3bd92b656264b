"""The chance of winning from the end of a turn, by a small learned network."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bots.artichokes.holding import KINDS, Bag, Holding, bag
from games.artichokes.table import HAND_SIZE, VEGETABLES

WEIGHTS = Path(__file__).with_name("weights.npz")

Floats = NDArray[np.float32]
Network = Sequence[Floats]  # each layer's matrix, then its bias

# The end of a turn: the seat, before it looks at its new hand, its rivals, and the garden.
Ending = tuple[Holding, tuple[Holding, ...], Bag]

_WIDTH = len(KINDS)
_DRAWS = np.arange(HAND_SIZE, dtype=np.float32)
# By the number of rivals: a mark for each one's place at a table of that size.
_PLACES = dict(enumerate(np.split(np.eye(6, dtype=np.float32), [1, 3]), 1))


@cache
def learned() -> Network:
    with np.load(WEIGHTS) as layers:
        return [layer.astype(np.float32) for layer in layers.values()]


def worth(network: Network, endings: Sequence[Ending]) -> list[float]:
    rows, clean = features(endings)
    later = shares(layers(network, rows)[-1])[:, 0]
    chances: list[float] = (clean + (1 - clean) * later).tolist()
    return chances


def shares(odds: Floats) -> Floats:
    """Each seat's chance of winning, the first being the one whose turn ended with no win."""
    against = np.exp(-odds.clip(-30, 30))
    weights = np.hstack([np.ones((len(against), 1), np.float32), against])
    chances: Floats = weights / weights.sum(axis=1, keepdims=True)
    return chances


def layers(network: Network, rows: Floats) -> list[Floats]:
    """The output of each layer. The last is the log odds of the seat's winning, not the rival."""
    seen = [rows.reshape(-1, rows.shape[-1])]
    for matrix, bias in zip(network[:-2:2], network[1:-2:2], strict=True):
        seen.append(np.maximum(seen[-1] @ matrix + bias, 0))
    return [*seen, (seen[-1] @ network[-2] + network[-1]).reshape(rows.shape[:2])]


def features(endings: Sequence[Ending]) -> tuple[Floats, Floats]:
    """A row for each ending and each of its rivals, and each ending's chance of being clean."""
    places: dict[Holding, int] = {}
    mine = [places.setdefault(me, len(places)) for me, _, _ in endings]
    theirs = [places.setdefault(r, len(places)) for _, rivals, _ in endings for r in rivals]
    seats, clean = _describe(list(places))
    gardens = _unpack([garden for _, _, garden in endings])[:, 1:-1]
    gardens = np.hstack([gardens > 0, gardens > 1])
    each = len(theirs) // len(mine)
    parts = seats[mine][:, None], seats[theirs].reshape(len(mine), each, -1), gardens[:, None]
    shaped = [np.broadcast_to(p, (len(mine), each, p.shape[-1])) for p in (*parts, _PLACES[each])]
    return np.concatenate(shaped, axis=2), clean[mine]


def _describe(holdings: Sequence[Holding]) -> tuple[Floats, Floats]:
    piles = _unpack([b for h in holdings for b in (h.hand, bag(h.top), h.pool, h.discard)])
    known, top, pool, discard = piles.reshape(-1, 4, _WIDTH).transpose(1, 0, 2)
    blind = np.array([holding.blind for holding in holdings], np.float32)
    drawn = (pool * (blind / np.maximum(pool.sum(axis=1), 1))[:, None]).astype(np.float32)
    hand, deck, cards = known + drawn, top + pool - drawn, known + top + pool + discard
    clean = _clean(pool, blind) * (known[:, 0] == 0)
    in_deck, total = deck.sum(axis=1), cards.sum(axis=1)
    after = np.maximum(HAND_SIZE - in_deck, 0)
    summary = [
        clean * 2,
        _clean(cards, np.minimum(total, HAND_SIZE)) * 4,
        _clean(deck, HAND_SIZE - after) * _clean(hand + discard, after) * 4,
        cards[:, 0] / np.maximum(total, 1) * 4 - 2,
        deck[:, 0] / np.maximum(in_deck, 1),
        total / 4 - 3,
        in_deck / 4,
        after / 3,
        hand.sum(axis=1) - HAND_SIZE,
    ]
    kinds = np.stack([hand, deck, cards], axis=1)
    kinds[:, :, 0] = kinds[:, :, 0] / 2 - (1.5, 1, 3.5)
    kinds[:, :, 1:-2] += kinds[:, :, -1:] / len(VEGETABLES)
    return np.hstack([kinds[:, :, :-1].reshape(len(holdings), -1), np.stack(summary, 1)]), clean


def _clean(cards: Floats, draws: Floats) -> Floats:
    """The chance of no artichoke in so many draws from each row's cards."""
    left = cards.sum(axis=1)[:, None] - _DRAWS
    good = np.maximum(left - cards[:, :1], 0) / np.maximum(left, 1)
    chance: Floats = np.where(draws[:, None] > _DRAWS + 0.5, good, 1).prod(axis=1)
    return chance


def _unpack(bags: Sequence[Bag]) -> Floats:
    packed = b"".join([cards.to_bytes(_WIDTH, "little") for cards in bags])
    return np.frombuffer(packed, np.uint8).reshape(-1, _WIDTH).astype(np.float32)
