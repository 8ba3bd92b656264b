"""Exporting a match as a record, and importing one."""

from collections.abc import Iterable
from tempfile import SpooledTemporaryFile

import orjson

from events import record as records
from events.entry import Entry
from events.pausing import pausing
from events.redaction import ALL, redact
from games.contract import Json
from games.match import Match
from projections.history import History
from projections.programs import is_program
from service.records import checking
from service.store.limits import Rate
from service.store.matches import new_id
from service.store.potager import Potager
from service.validation.problems import Problem

IMPORTS = Rate("imports", 30, 3600)  # a player
IMPORTS_AN_ADDRESS = Rate("imports-from", 120, 3600)
SMALL_BYTES = 128 * 1024  # most records: checking one costs less than starting a process


def export(app: Potager, history: History) -> Json:
    match = history.match
    if not match.ended:
        raise Problem(409, "not_finished", "A match can be exported only once it is over.")
    return record_of(app, match, app.log.scan(history.id))


def record_of(app: Potager, match: Match, entries: Iterable[Entry]) -> Json:
    """For orjson. Each entry is encoded as it is read, so a long match takes little memory."""
    names = app.players.names(match.players)
    seated = [names.get(player or "") for player in match.players]
    programs = [seat for seat, player in enumerate(match.players) if is_program(player)]
    encoded = [_encoded(redact(entry, ALL)) for entry in entries]
    return records.heading(match, seated, programs) | {"entries": encoded}


def _encoded(entry: Json) -> orjson.Fragment:
    # Copied, since orjson leaves kilobytes of spare room in what it returns.
    return orjson.Fragment(bytes(memoryview(orjson.dumps(entry))))


def import_record(app: Potager, chunks: Iterable[bytes]) -> History:
    app.pacer.go_alone()  # so that a player has one file on disk, and one place in the queue
    with SpooledTemporaryFile(SMALL_BYTES) as file:
        for chunk in pausing(chunks):
            file.write(chunk)
        is_small = file.tell() <= SMALL_BYTES
        file.seek(0)
        names, packed = checking.check(file.read()) if is_small else checking.check_apart(file)

    # Players with a name and no device: nobody can sign in as one, and none has a profile.
    for player, name in names.items():
        app.players.create_without_device(player, name)
    id = new_id()
    app.import_times.note(id)
    app.log.put_packed(id, packed)
    return app.matches.load(id)
