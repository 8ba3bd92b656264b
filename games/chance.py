"""Random draws that anyone can repeat from the seed, on any version of Python."""

import hashlib
import hmac
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")


def commitment(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


class Chance:
    """Draws from HMAC-SHA256(seed, "label:0"), HMAC-SHA256(seed, "label:1")… a byte at a time."""

    def __init__(self, seed: str, label: str) -> None:
        self._bytes = _stream(seed, label)
        self.draws: list[int] = []  # those made so far

    def below(self, bound: int) -> int:
        self.draws.append(self._draw(bound))
        return self.draws[-1]

    def _draw(self, bound: int) -> int:
        # A byte past the last whole multiple would favour the low numbers.
        limit = 256 - 256 % bound
        if not limit:
            raise ValueError("One draw covers at most 256 outcomes.")
        while (byte := next(self._bytes)) >= limit:
            pass
        return byte % bound

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        cards = list(items)
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        return cards


def _stream(seed: str, label: str) -> Iterator[int]:
    key = bytes.fromhex(seed)
    for block in count():
        yield from hmac.digest(key, f"{label}:{block}".encode(), "sha256")
