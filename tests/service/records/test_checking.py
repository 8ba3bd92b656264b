"""A big record is checked by a process of its own, with the same answers as a small one gets."""

from pathlib import Path

import pytest

from service.api import parsing
from service.records import checking, keeping, reading
from tests.support.api import ok, problem

SOUND = (Path(__file__).parents[2] / "golden/herbalism.v1.record.json").read_bytes()
PADDING = b" " * keeping.SMALL_BYTES


def upload(player, data):
    return player.post("/imports", content=data, headers={"Accept-Language": "zh-TW"})


@pytest.mark.parametrize(
    "data",
    [
        SOUND.replace(b"Ada", rb"A\nda"),
        SOUND.replace(b'"seat":0', b'"seat":1'),
        SOUND.replace(b'"rules":1', b'"rules":99'),
    ],
    ids=["unreadable", "unsound", "newer"],
)
def test_a_big_record_is_refused_in_the_same_words_but_not_read_here(ada, monkeypatch, data):
    small = upload(ada, data)
    monkeypatch.delattr(reading, "read")
    big = upload(ada, data + PADDING)
    assert (problem(big), big.json()) == (problem(small), small.json())


def test_a_web_process_imports_a_big_record_of_unstated_length(server):
    ada = server.api.player()
    small, big = (ok(upload(ada, data), 201) for data in (SOUND, iter([SOUND, PADDING])))
    assert big | {"id": None} == small | {"id": None}
    endless = iter([SOUND, b" " * (reading.MOST_BYTES + 1 - len(SOUND))])
    assert problem(upload(ada, endless)) == (413, "too_large")


def test_a_web_process_takes_a_body_of_just_the_limit(server):
    name = b'{"name": "Ada"}'.ljust(parsing.MOST_BYTES)
    assert ok(server.api.post("/players", content=name), 201)["name"] == "Ada"
    ada = server.api.player()
    ok(upload(ada, SOUND.ljust(reading.MOST_BYTES)), 201)


def test_a_check_that_takes_too_long_is_ended_and_stores_nothing(service, ada, monkeypatch):
    monkeypatch.setattr(checking, "MOST_SECONDS", 0)
    before = set(service.app.redis.keys())
    assert problem(upload(ada, SOUND + PADDING)) == (503, "unavailable")
    assert set(service.app.redis.keys()) == before
