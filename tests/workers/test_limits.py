"""A real service, whose workers are made to misbehave."""

import json

import pytest
import redis

from events.outbox import Marker, Outbox
from tests.support.api import eventually
from tests.support.processes import Server

pytestmark = pytest.mark.slow

SABOTAGE = """
import sys, threading, time

if "serve" in sys.orig_argv:
    import os
    from workers import limits, performing

    def fail():
        raise ValueError("a hand of corn")

    def perform(app, lease, real=performing.perform):
        if lease.marker.subject == "grows":
            perform.kept = b"x" * limits.MOST_MEMORY
            app.redis.set("grown", os.getpid())
        elif lease.marker.subject == "thread":
            threading.Thread(target=fail).start()
        else:
            return real(app, lease)
        app.outbox.settle(lease, time.time())

    performing.perform = perform
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    (folder / "sitecustomize.py").write_text(SABOTAGE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder), prepend=":")
        with Server(folder, web_processes=1) as server:
            yield server


@pytest.fixture
def store(server):
    with redis.from_url(server.redis_url) as store:
        yield store


def test_a_worker_that_has_grown_is_replaced_and_nothing_counts_as_failed(server, store):
    Outbox(store).add(Marker("grows", "bot"), 0)
    grown = int(eventually(lambda: store.get("grown")))
    eventually(lambda: grown not in [child.pid for child in server.children()])
    ada = server.api.player()
    match = ada.create("artichokes", ["bot:easy", "me"])
    eventually(lambda: ada.view(match)["prompt"])
    assert Outbox(store).failing() == {}
    assert "restarting" not in server.output.read_text()


def test_an_error_that_nothing_catches_is_logged_as_json_without_its_text(server, store):
    Outbox(store).add(Marker("thread", "tally"), 0)
    eventually(lambda: "ValueError" in server.output.read_text())
    (line,) = [line for line in server.output.read_text().splitlines() if "ValueError" in line]
    assert json.loads(line).items() >= {"role": "quick", "error": "ValueError"}.items()
    assert "corn" not in server.output.read_text()
