"""With replicas, nothing is acknowledged or shown that a failover could take back."""

import signal
from contextlib import contextmanager

import pytest

from events import replicas
from service.settings import Settings
from service.store import connection
from tests.support.api import ok, problem
from tests.support.service import Service
from tests.support.stores import Stores
from tests.support.tables import END_TURN, one_move_from_winning, seated

UNAVAILABLE = (503, "unavailable")


@pytest.fixture(scope="module")
def stores():
    with Stores() as stores:
        yield stores


@pytest.fixture(scope="module")
def service(stores):
    with connection.connect(Settings(redis_url=stores.replicated())) as redis:
        yield Service(redis, replicas=1, smtp_url="smtp://127.0.0.1:9")


@pytest.fixture
def replica_stopped(stores, monkeypatch):
    @contextmanager
    def stopped():
        stores.nodes[1].process.send_signal(signal.SIGSTOP)
        try:
            with monkeypatch.context() as hurry:
                hurry.setattr(replicas, "WAIT_MILLISECONDS", 20)
                yield
        finally:
            stores.nodes[1].process.send_signal(signal.SIGCONT)

    return stopped


def won(service, *players):
    match = seated(players, position=one_move_from_winning())
    players[0].act(match, END_TURN)
    service.work()
    return match


def test_neither_a_move_nor_its_retry_is_acknowledged_without_the_replicas(
    ada, bo, replica_stopped
):
    match = seated([ada, bo])
    prompt = ada.view(match)["prompt"]
    move = (match, prompt["id"], prompt["actions"][0])
    with replica_stopped():
        assert problem(ada.answer(*move)) == problem(ada.answer(*move)) == UNAVAILABLE
    assert ada.answer(*move).status_code == 200
    assert sum(entry["seat"] is not None for entry in ada.log(match)) == 1


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/players", {"name": "Cy"}),
        ("PATCH", "/me", {"name": "Adah"}),
        ("PATCH", "/me/preferences", {"sound": True}),
        ("DELETE", "/me", None),
        ("DELETE", "/me/devices/{device}", None),
        ("POST", "/me/device-link", None),
        ("PUT", "/me/email", {"address": "ada@example.org"}),
        ("DELETE", "/me/email", None),
        ("POST", "/recoveries", {"address": "ada@example.org"}),
        ("POST", "/me/subscriptions", {"channel": "email"}),
        ("POST", "/matches/{match}/chat", {"text": "Hello"}),
        ("POST", "/matches/{match}/rematch", None),
        ("PUT", "/matches/{match}/notebook/marks", {"round": 1, "marks": {}}),
        ("PATCH", "/matches/{match}/notebook/marks", {"round": 1, "marks": {}}),
    ],
)
def test_no_change_outside_the_log_is_acknowledged_without_the_replicas(
    service, ada, bo, replica_stopped, method, path, body
):
    match = won(service, ada, bo)
    (device,) = ok(ada.get("/me/devices"))["devices"]
    with replica_stopped():
        response = ada.request(method, path.format(match=match["id"], device=device["id"]), body)
    assert problem(response) == UNAVAILABLE


def test_an_import_is_not_acknowledged_without_the_replicas(service, ada, bo, replica_stopped):
    match = won(service, ada, bo)
    record = ok(ada.get(f"/matches/{match['id']}/export"))
    with replica_stopped():
        assert problem(ada.post("/imports", record)) == UNAVAILABLE
    assert ada.post("/imports", record).status_code == 201
