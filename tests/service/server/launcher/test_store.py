"""Where the private store's socket goes."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from kombu import Connection

from service.server.launcher import store
from service.settings import Settings
from service.store.connection import connect
from service.store.url import StoreUrl
from workers.broker import celery_settings


@pytest.fixture
def short(monkeypatch):
    """pytest's own folders leave a socket's path too little room."""
    with TemporaryDirectory(dir="/tmp") as name:
        folder = Path(name).resolve()
        monkeypatch.setattr(store, "user_state_path", lambda app: folder / "state")
        yield folder


def socket_of(data):
    """Having reached it as another command would, and as the workers do."""
    given = Settings(data=str(data))
    with store.reach(given, create=True), store.reach(given) as settings:
        with connect(settings) as redis:
            assert redis.ping()
        with Connection(celery_settings(settings)["broker_url"]) as broker:
            assert broker.default_channel.client.ping()
        socket = Path(StoreUrl.parse(settings.redis_url).path)
        assert socket.stat().st_mode & 0o077 == socket.parent.stat().st_mode & 0o077 == 0
        return socket


@pytest.mark.parametrize("name", ["Application Support", "資料 100%41 #1?", "a@b;c:'d\" "])
def test_the_socket_is_in_the_data_folder_whatever_that_is_called(short, name):
    assert socket_of(short / name) == short / name / "redis.sock"


def test_a_folder_too_deep_for_a_socket_does_not_leave_it_to_cleaners(short):
    assert socket_of(short / ("x" * 100)).parent == short / "state"


def test_such_a_folder_serves_even_a_user_who_has_no_home(short):
    (short / "state").symlink_to("nowhere")
    assert not socket_of(short / ("x" * 100)).is_relative_to(short)
