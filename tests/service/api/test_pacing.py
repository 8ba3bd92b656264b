"""A route whose cost grows with a match must pause as it goes, or it holds up everyone else."""

from contextvars import copy_context
from functools import cache

import pytest

from events import codec
from events.entry import Entry
from events.pausing import on_pause
from service.store.matches import new_id
from tests.support.records import play, stretched

ENTRIES = 400
LATE = ENTRIES + 20
FORK = {"at": LATE, "seats": ["me", "open"]}


@cache
def long_round():
    return play(stretched("ada", ENTRIES)).entries


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/v1/matches/ID", None),
        (f"/api/v1/matches/ID?at={LATE}&as=all", None),
        ("/api/v1/matches/ID/log", None),
        ("/api/v1/matches/ID/export", None),
        ("/api/v1/matches/ID/recap", None),
        (f"/api/v1/matches/ID/notebook?at={LATE}", None),
        ("/api/v1/matches/ID/feed", None),
        (f"/api/v1/matches/ID/feed?with=view,notebook&after={LATE}", None),
        ("/api/v1/matches/ID/rounds/1/review", None),
        ("/api/v1/matches/ID/forks", FORK),
        ("/api/v1/matches/ID/forks", FORK | {"from": "move", "cards": "fresh"}),
        (f"/m/ID?at={LATE}", None),
    ],
)
def test_only_a_few_entries_are_read_between_two_pauses(service, monkeypatch, path, body):
    service.app.players.create_without_device("ada", "Ada")
    headers = {"Authorization": f"Bearer {service.app.players.add_device('ada', '')}"}
    service.app.log.pack(id := new_id(), long_round())
    monkeypatch.setattr("service.store.matches.LONGEST_SHARED", 10)
    stretches = [0]

    def counted(step):
        def count(*arguments):
            stretches[-1] += 1
            return step(*arguments)

        return count

    def ask():
        on_pause.set(lambda: stretches.append(0))
        method = "POST" if body else "GET"
        return service.http.request(method, path.replace("ID", id), json=body, headers=headers)

    monkeypatch.setattr(Entry, "parse", counted(Entry.parse))
    monkeypatch.setattr(codec, "load", counted(codec.load))
    assert copy_context().run(ask).is_success
    assert sum(stretches) > ENTRIES > 4 * max(stretches)
