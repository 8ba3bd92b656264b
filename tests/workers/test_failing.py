import time

import pytest
import redis

from events import keys
from events.outbox import Marker, Outbox
from service.ops.queues import QUICK
from tests.support.api import eventually
from tests.support.processes import Server, potager
from workers import broker
from workers import performing as work


@pytest.fixture
def marker(service, ada):
    match = ada.create("artichokes", ["bot:easy", "bot:easy"])
    return Marker(match["id"], "bot")


def test_work_that_keeps_failing_is_tried_less_and_less_often(service, marker, monkeypatch):
    now, waits = time.time(), []
    monkeypatch.setattr(work, "time", lambda: now)
    for _ in range(10):
        work.failed(service.app, marker, ValueError())
        due = service.app.redis.zscore(keys.outbox(marker.shard), str(marker))
        waits.append(max(0, round(due - now)))
    assert waits == [0, 0, 10, 20, 40, 80, 160, 300, 300, 300]
    assert service.app.outbox.failing() == {marker: 10}


@pytest.mark.parametrize("kind", ["bot", "directory"])
def test_one_success_clears_the_count(service, marker, kind):
    marker = marker._replace(kind=kind)
    work.failed(service.app, marker, ValueError())
    assert service.app.outbox.failing() == {marker: 1}
    service.perform(service.due(ahead=2, kind=kind))
    assert service.app.outbox.failing() == {}


def test_an_outage_is_not_held_against_a_match(service, marker):
    for error in (redis.ConnectionError(), redis.OutOfMemoryError(), redis.TimeoutError()):
        work.failed(service.app, marker, error)
    assert service.app.outbox.failing() == {}


def test_a_late_failure_of_work_that_is_done_is_not_counted(service):
    work.failed(service.app, Marker("done", "tally"), ValueError())
    assert service.app.outbox.failing() == {}


def test_a_queue_that_nobody_reads_keeps_only_its_newest_tasks(real_redis):
    real_redis.lpush(broker.PREFIX + QUICK, *range(5000))
    broker.trim(real_redis)
    assert real_redis.lrange(broker.PREFIX + QUICK, 0, -1) == [
        b"%d" % n for n in range(4999, 3999, -1)
    ]


SABOTAGE = """
import os, signal, sys, time

if "serve" in sys.orig_argv:
    from workers import performing as work

    def perform(app, lease, real=work.perform):
        marker = lease.marker
        if marker.subject == "raises":
            raise ValueError("a hand of corn")
        if marker.subject == "dies":
            os.kill(os.getpid(), signal.SIGKILL)
        if marker.subject == "hangs":
            signal.signal(signal.SIGALRM, signal.SIG_IGN)  # as if stuck where Python cannot stop it
            time.sleep(600)
        real(app, lease)

    work.perform = perform
"""


@pytest.mark.slow
def test_tasks_that_raise_die_or_hang_hold_up_no_other_match(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(SABOTAGE)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    with Server(tmp_path, web_processes=1) as server, redis.from_url(server.redis_url) as store:
        outbox, bad = Outbox(store), {Marker(id, "tally") for id in ("raises", "dies", "hangs")}
        for marker in bad:
            outbox.add(marker, 0)
        ada = server.api.player()
        match = ada.create("artichokes", ["bot:easy", "bot:easy"])
        eventually(lambda: ada.view(match)["status"] == "finished")
        eventually(lambda: outbox.failing().keys() >= bad)
        checked = potager("check", "--data", server.data)
    assert checked.returncode == 1
    for marker in bad:
        assert f"Match {marker.subject}: its tally task is failing" in checked.stdout
        assert f'"match":"{marker.subject}"' in server.output.read_text()
    assert "corn" not in server.output.read_text()
