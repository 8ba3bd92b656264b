"""Lines for a terminal, in which nothing that a player wrote can be more than text."""

from collections.abc import Iterable, Sequence
from unicodedata import category

import click
from rich.cells import cell_len

from service.store.register import Account

_NOT_SHOWN = {"Cc", "Cf", "Cs", "Zl", "Zp"}  # which move the cursor, reorder a line or hide


def harmless(text: str) -> str:
    return "".join(ascii(each)[1:-1] if category(each) in _NOT_SHOWN else each for each in text)


def quoted(text: str | None) -> str:
    """A player's own words. None stands for a player who has been deleted."""
    if text is None:
        return "(deleted)"
    return '"' + harmless(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def who(account: Account) -> str:
    return f"{quoted(account.name)} ({account.id})"


def when(at: str) -> str:
    """To the minute, in UTC."""
    return at[:16].replace("T", " ") or "unknown"


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], if_empty: str) -> None:
    """No line is cut or wrapped, so that ids can be copied and lines searched."""
    lines = [[str(cell) for cell in row] for row in (headings, *rows)]
    if len(lines) == 1:
        click.echo(if_empty)
        return
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = zip(line, widths, strict=True)
        click.echo("  ".join(cell + " " * (wide - cell_len(cell)) for cell, wide in cells).rstrip())
