"""Going through every match, a batch at a time, on every core."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import TypeVar

from service.ops import logs
from service.store.potager import Potager

T = TypeVar("T")

SIZE = 100
PROCESSES = min(os.cpu_count() or 1, 4)
FEW = 1000  # matches, which are done sooner than other processes could start

_own: list[Potager] = []  # in a process of the pool


def batches(items: Iterable[T], size: int = SIZE) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def spread(
    work: Callable[[Potager, list[str]], T],
    app: Potager,
    ids: list[str],
    build: Callable[[], Potager] | None,
    advance: Callable[[int], None],
) -> Iterator[T]:
    """What `work` gives for each batch, in order. `build` makes another process's `app`."""
    if build and PROCESSES > 1 and len(ids) > FEW:
        results = _in_a_pool(work, batches(ids), build)
    else:
        results = (work(app, batch) for batch in batches(ids))
    for result, batch in zip(results, batches(ids), strict=True):
        yield result
        advance(len(batch))


def _in_a_pool(
    work: Callable[[Potager, list[str]], T], todo: Iterable[list[str]], build: Callable[[], Potager]
) -> Iterator[T]:
    with ProcessPoolExecutor(PROCESSES, get_context("spawn"), _start, (build,)) as pool:
        # Only a few ahead, or a slow reader would leave every result waiting in memory.
        ahead: deque[Future[T]] = deque()
        for batch in todo:
            ahead.append(pool.submit(_run, work, batch))
            if len(ahead) > 2 * PROCESSES:
                yield ahead.popleft().result()
        yield from (each.result() for each in ahead)


def _start(build: Callable[[], Potager]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command to answer
    Thread(target=_end_with_parent, daemon=True).start()
    logs.configure("batches")
    _own.append(build())


def _run(work: Callable[[Potager, list[str]], T], batch: list[str]) -> T:
    return work(_own[0], batch)


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
