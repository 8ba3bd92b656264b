"""What the first release stored opens whole. `tests/golden/released/make.py` tells what that is."""

import gzip
import json
import tarfile
from random import Random

import pytest

from tests.golden.released.make import FOLDER, Holder, play
from tests.support.api import eventually, ok
from tests.support.processes import Server, potager

TOLD = json.loads(gzip.decompress((FOLDER / "told.json.gz").read_bytes()))
MATCHES = {name: {"id": id} for name, id in TOLD["matches"].items()}


def as_then(now, then):
    """Today's answer, less the keys that it has gained."""
    if isinstance(now, dict) and isinstance(then, dict):
        # The time that the service was away is added to a clock.
        kept = {key: as_then(now[key], then[key]) for key in now if key in then}
        return kept | ({"deadline": then["deadline"]} if now.get("deadline") else {})
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


@pytest.fixture(scope="module", params=["data folder", "backup"])
def opened(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    if request.param == "backup":
        restored = potager("restore", FOLDER / "backup.jsonl.gz", "--data", folder / "data")
        assert (restored.returncode, "Warning" in restored.stderr) == (0, False)
    else:
        with tarfile.open(FOLDER / "data.tar.gz") as archive:
            archive.extractall(folder, filter="data")
    with Server(folder, web_processes=1) as server:
        yield server, {who: Holder(server.http, each) for who, each in TOLD["credentials"].items()}


def test_everyone_is_told_what_they_were_told_then_and_plays_on(opened):
    server, holders = opened
    for who, path, then in TOLD["answers"]:
        now = ok(holders[who].get(path))
        if path.startswith("/players/"):  # a profile now also lists what the reader played in
            listed = [match["id"] for match in then["matches"]]
            now["matches"] = [match for match in now["matches"] if match["id"] in listed]
        assert as_then(now, then) == then, (who, path)

    people = [holders["ada"], holders["ming"]]
    for game in ("artichokes", "herbalism"):
        assert play(MATCHES[game], people, Random(1))["winners"]
    eventually(lambda: server.api.view(MATCHES["bots"])["winners"])
    checked = potager("check", "--data", server.data)
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_its_record_is_sound_and_is_the_one_exported_today(opened):
    server, holders = opened
    record = json.loads((FOLDER / "record.json").read_bytes())
    assert potager("verify", FOLDER / "record.json").returncode == 0
    assert ok(server.api.get(f"/matches/{MATCHES['finished']['id']}/export")) == record
    imported = ok(holders["ada"].post("/imports", record), 201)
    assert (imported["scores"], imported["seq"]) == (record["scores"], len(record["entries"]))
