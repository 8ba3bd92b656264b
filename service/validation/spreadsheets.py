"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import unicodedata
from collections.abc import Iterable


def encoded(rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte order mark, without which Excel garbles Chinese names."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(text: str) -> str:
    """A spreadsheet takes a cell that starts like a formula for one, even in quotes."""
    return f"'{text}" if unicodedata.normalize("NFKC", text).startswith(tuple("=+-@")) else text
