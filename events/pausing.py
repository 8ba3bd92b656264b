"""Places where long work may be made to wait, so that its process can serve others meanwhile."""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

# Only a web process sets this (`service/store/pacer.py`). Anywhere else a pause does nothing.
on_pause: ContextVar[Callable[[], None]] = ContextVar("on_pause", default=lambda: None)


def pause() -> None:
    """As during a call to Redis, other requests may run and change what is shared."""
    on_pause.get()()


def pausing(items: Iterable[T]) -> Iterator[T]:
    for item in items:
        yield item
        pause()
