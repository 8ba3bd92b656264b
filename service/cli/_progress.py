"""Progress bars, on stderr and only in a terminal."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


@contextmanager
def bar(label: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, disable=not console.is_terminal) as progress:
        task = progress.add_task(label, total=total)
        yield lambda: progress.advance(task)


def track(label: str, items: Collection[str]) -> Iterator[str]:
    with bar(label, len(items)) as advance:
        for item in items:
            yield item
            advance()
