"""Exporting a match as a record, and importing one."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from time import sleep

from events import record as records
from events.codec import conceal
from events.entry import Entry
from games.contract import SERVICE, Json, Seat
from games.match import IMPORT, Match
from projections.history import History
from projections.programs import is_program
from service.records import reading, schemas
from service.records.verifying import verify
from service.store.limits import Rate
from service.store.matches import new_id
from service.store.potager import Potager
from service.validation import shapes
from service.validation.problems import Problem

IMPORTS = Rate("imports", 30, 3600)  # a player
IMPORTS_AN_ADDRESS = Rate("imports-from", 120, 3600)


def export(app: Potager, history: History) -> Json:
    match = history.match
    if not match.ended:
        raise Problem(409, "not_finished", "A match can be exported only once it is over.")
    return record_of(app, match, app.log.read(history.id))


def record_of(app: Potager, match: Match, entries: Sequence[Entry]) -> Json:
    names = app.players.names(match.players)
    seated = [names.get(player or "") for player in match.players]
    programs = [seat for seat, player in enumerate(match.players) if is_program(player)]
    return records.write(match, seated, entries, programs)


def import_record(app: Potager, data: bytes) -> History:
    """Stores the entries that the replay makes, not the file's own."""
    record = reading.read(data)
    entries = []
    for drafted in verify(record):
        entries.append(drafted.entry)
        sleep(0)  # lets the process serve its other requests

    # Players with a name and no device: nobody can sign in as one, and none has a profile.
    players: list[str | None] = []
    for seated in record["players"]:
        name = shapes.read(schemas.RecordPlayer(), seated, "players")["name"]
        program = bool(seated.get("program"))
        players.append(name and app.players.create_without_device(name, program=program))
    id = new_id()
    app.log.pack(id, list(_adopted(entries, players)))
    return app.matches.load(id)


def _adopted(entries: Sequence[Entry], players: Sequence[str | None]) -> Iterator[Entry]:
    """The same entries, of a match that is unlisted, unrated and played by these players."""
    left: dict[Seat, int] = {
        event["seat"]: entry.seq
        for entry in entries
        for event in entry.events
        if event["type"] == "left"
    }

    def adopt(event: Json, seq: int) -> Json:
        match event["type"]:
            case "created":
                origin = {"kind": IMPORT}
                return event | {"visibility": "unlisted", "rated": False, "origin": origin}
            case "seated" if seq > left.get(event["seat"], 0):
                return event | conceal({"player": players[event["seat"]]}, {"player": SERVICE})
            case "round_began":
                return event | conceal({"players": players}, {"players": SERVICE})
        return event

    for entry in entries:
        if entry.seat is None:
            fields = asdict(entry) | {"events": [adopt(event, entry.seq) for event in entry.events]}
            del fields["raw"]
            entry = Entry.new(**fields)
        yield entry
