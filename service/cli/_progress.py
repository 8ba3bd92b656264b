"""Progress, on stderr: a bar in a terminal, and elsewhere a line now and then."""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from time import monotonic

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

LINE_SECONDS = 3


@contextmanager
def bar(label: str, total: int | None = None) -> Iterator[Callable[..., None]]:
    """Gives a function to call with the number of steps that were just done, by default one."""
    if sys.stderr.isatty():
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True)) as progress:
            task = progress.add_task(label, total=total)
            yield lambda steps=1: progress.advance(task, steps)
        return
    done, told = 0, monotonic()

    def advance(steps: int = 1) -> None:
        nonlocal done, told
        done += steps
        if monotonic() - told >= LINE_SECONDS:
            told = monotonic()
            click.echo(f"{label}: {done:,}" + (f" of {total:,}" if total else ""), err=True)

    yield advance


def track(label: str, items: Collection[str]) -> Iterator[str]:
    with bar(label, len(items)) as advance:
        for item in items:
            yield item
            advance()
