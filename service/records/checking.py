"""Making a match's log from a record that is sent in. Nothing here reaches the store.

A big record takes seconds and much memory. So it is checked by a process of its own, which gives
way to all others and takes its memory with it when it ends.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from threading import Semaphore
from typing import IO, NamedTuple

from events import packing
from events.codec import conceal
from events.entry import Entry
from events.pausing import pausing
from games.contract import SERVICE, Json, Seat
from games.match import IMPORT
from projections.programs import new_player_id
from service.records import reading, schemas
from service.records.verifying import verify
from service.validation import shapes
from service.validation.problems import Problem, not_ready

NICENESS = 5
MOST_SECONDS = 100  # less than a page waits for an upload

_one_process = Semaphore()


class Checked(NamedTuple):
    names: dict[str, str]  # of the new players that the log seats, by id
    packed: bytes  # the entries that the replay made, not the file's own


def check(data: bytes) -> Checked:
    record = reading.read(data)
    raws = [drafted.entry.raw for drafted in pausing(verify(record))]
    names = [
        shapes.read(schemas.RecordPlayer(), each, "players")["name"] for each in record["players"]
    ]
    players = [
        name and new_player_id(program=bool(seated.get("program")))
        for name, seated in zip(names, record["players"], strict=True)
    ]
    del record  # to make room for the entries
    entries = _adopted([Entry.parse(raw) for raw in raws], players)
    named = {player: name for player, name in zip(players, names, strict=True) if player}
    return Checked(named, packing.pack(entries))


def check_apart(file: IO[bytes]) -> Checked:
    """As `check`, in another process."""
    command = [sys.executable, "-P", "-m", __name__]
    try:
        with _one_process:
            ran = subprocess.run(
                command,
                stdin=file,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,  # a traceback may quote the record
                timeout=MOST_SECONDS,
                check=True,
            )
    except subprocess.TimeoutExpired:
        raise not_ready() from None
    line, _, packed = ran.stdout.partition(b"\n")
    answer = json.loads(line)
    if "problem" in answer:
        raise Problem.load(answer["problem"])
    return Checked(answer["names"], packed)


def _answer(data: bytes) -> bytes:
    """A line of JSON, and then the packed log."""
    try:
        names, packed = check(data)
    except Problem as problem:
        return json.dumps({"problem": problem.dump()}).encode()
    return json.dumps({"names": names}).encode() + b"\n" + packed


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


if __name__ == "__main__":
    os.nice(NICENESS)
    sys.stdout.buffer.write(_answer(sys.stdin.buffer.read()))
