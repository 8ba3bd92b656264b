"""From the bytes of a file to something that has the form of a record."""

import json
from itertools import chain
from typing import Any

from events.record import FORMAT, VERSION
from games.catalog import GAMES
from games.contract import Json
from games.script import MOST_MOVES
from service.records import schemas
from service.validation import shapes
from service.validation.nesting import MOST_DEPTH, levels
from service.validation.problems import Problem, Reason

MOST_BYTES = 16 * 2**20
MOST_ENTRIES = 30_000
MOST_ITEMS = 200  # in any other list or object, but for a script's moves
MOST_CHARACTERS = 1000
MOST_CONTAINERS = 750_000  # lists and objects: twice as many as 16 MiB of real play has
NOT_A_RECORD = Reason("This file is not a Potager record, or it is damaged. Download it again.")


def read(data: bytes) -> Json:
    if len(data) > MOST_BYTES:
        raise Problem(413, "too_large", "A record is at most %(most)s MiB.", most=MOST_BYTES >> 20)
    # Counted before parsing, since each takes thirty times its text in memory.
    if data.count(b"[") + data.count(b"{") > MOST_CONTAINERS:
        raise _unreadable("The file has over %(most)s lists and objects.", most=MOST_CONTAINERS)
    try:
        record = _parse(data)
        if not isinstance(record, dict) or record.get("format") != FORMAT:
            raise _unreadable("This is JSON, but not a Potager record.")
        _check_version(record)
        _check_sizes(record)
    except RecursionError:
        raise _unreadable("The file is nested more than %(most)s deep.", most=MOST_DEPTH) from None
    try:
        shapes.read(schemas.Record(), record, "record")
    except Problem as malformed:
        malformed.message = NOT_A_RECORD
        raise
    return record


def _parse(data: bytes) -> Any:
    try:
        return json.loads(data, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except ValueError:
        raise _unreadable("The file is not JSON text, or it is cut short.") from None


def _object(pairs: list[tuple[str, Any]]) -> Json:
    # JSON parsers differ on which value counts, so another tool might show one not verified.
    made = dict(pairs)
    if len(made) < len(pairs):
        raise _unreadable("An object in the file has the same key twice.")
    return made


def _check_sizes(record: Json) -> None:
    """Call before validating, whose cost grows with the size of its input."""
    entries = record.get("entries")
    if isinstance(entries, list) and len(entries) > MOST_ENTRIES:
        raise Problem(413, "too_large", "A record has at most %(most)s entries.", most=MOST_ENTRIES)
    limits = _longer_lists(record)
    for item in chain.from_iterable(levels(record)):
        if isinstance(item, str) and len(item) > MOST_CHARACTERS:
            raise _unreadable(
                "A text in the file is over %(most)s characters.", most=MOST_CHARACTERS
            )
        if isinstance(item, dict | list) and len(item) > (most := limits.get(id(item), MOST_ITEMS)):
            raise _unreadable("A list or object in the file has over %(most)s items.", most=most)


def _longer_lists(record: Json) -> dict[int, int]:
    """The limit of each list that has its own, by the list's `id`."""
    limits = {id(record.get("entries")): MOST_ENTRIES}
    match record.get("entries"):
        case [{"extra_events": [{"script": {"moves": list() as moves}}, *_]}, *_]:
            limits[id(moves)] = MOST_MOVES
    return limits


def _not_json(error: json.JSONDecodeError) -> Problem:
    text = error.doc.strip()
    if not text:
        return _unreadable("The file is empty.")
    if not text.startswith(("{", "[")):
        return _unreadable("The file is not JSON, so it is not a Potager record.")
    if error.msg == "Extra data":
        return _unreadable("The file goes on after its first JSON value. Give one record a file.")
    return _unreadable(
        "The file is cut short or damaged: its JSON breaks at line %(line)s, column %(column)s.",
        line=error.lineno,
        column=error.colno,
    )


def _check_version(record: Json) -> None:
    """Call before validating, since a later release may have changed the format."""
    version, rules, game = record.get("version"), record.get("rules"), record.get("game")
    newer_format = isinstance(version, int) and version > VERSION
    known = GAMES.get(game) if isinstance(game, str) else None
    if newer_format or (known and isinstance(rules, int) and rules > known.version):
        raise Problem(
            422,
            "newer_record",
            "This record is from a newer version of Potager. Upgrade to read it.",
            message=Reason(
                "This record comes from a newer Potager than this site has,"
                " so it cannot be opened here yet."
            ),
        )


def _unreadable(detail: str, **params: Any) -> Problem:
    return Problem(400, "invalid_request", detail, message=NOT_A_RECORD, **params)
