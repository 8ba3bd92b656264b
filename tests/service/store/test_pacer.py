"""The pacer, on clocks that the tests turn."""

from concurrent.futures import ThreadPoolExecutor

import greenlet
import pytest

from events.pausing import pause
from service.store import pacer as pacing
from service.store.pacer import BURST, FREE, LONG, SHARE, SLICE, Pacer


class Clocks:
    def __init__(self):
        self.cpu, self.waits = 0.0, []

    def now(self):
        return self.cpu + sum(self.waits)

    def work(self, seconds):
        for _ in range(round(seconds / SLICE)):
            self.cpu += SLICE
            pause()


@pytest.fixture
def clocks(monkeypatch):
    clocks = Clocks()
    monkeypatch.setattr(pacing, "thread_time", lambda: clocks.cpu)
    monkeypatch.setattr(pacing, "monotonic", clocks.now)
    monkeypatch.setattr(pacing, "sleep", clocks.waits.append)
    return clocks


@pytest.fixture
def pacer(clocks):
    pacer, tracer = Pacer(), greenlet.gettrace()
    pacer.start()
    yield pacer
    greenlet.settrace(tracer)


def took(pacer, clocks, client, seconds):
    start = clocks.now()
    with pacer.job(lambda: client):
        clocks.work(seconds)
    return clocks.now() - start


def test_a_client_keeps_to_a_share_over_many_requests(pacer, clocks):
    took(pacer, clocks, "heavy", 4 * BURST)
    total = sum(took(pacer, clocks, "heavy", 0.5) for _ in range(4))
    assert total == pytest.approx(2 / SHARE, rel=0.01)


def test_another_client_does_not_pay_for_it(pacer, clocks):
    took(pacer, clocks, "heavy", 4 * BURST)
    assert took(pacer, clocks, "quiet", BURST / 2) < BURST


def test_a_short_request_never_waits_whatever_its_client_has_used(pacer, clocks):
    took(pacer, clocks, "heavy", 4 * BURST)
    clocks.waits.clear()
    took(pacer, clocks, "heavy", FREE - SLICE)
    assert clocks.waits == []


def test_work_with_no_pause_is_paid_for_at_its_end(pacer, clocks):
    with pacer.job(lambda: "heavy"):
        clocks.cpu += FREE + BURST + 1
    assert clocks.waits == [pytest.approx(1 / SHARE)]


def test_what_another_greenlet_does_meanwhile_is_not_charged(pacer, clocks):
    with pacer.job(lambda: "quiet"):
        greenlet.greenlet(clocks.work).switch(4 * BURST)
        pause()
    assert clocks.waits == []


def test_a_client_has_one_long_job_at_a_time(pacer, clocks):
    def may_go(client):
        with pacer.job(lambda: client):
            return pacer.go_alone(timeout=0)

    with ThreadPoolExecutor(1) as others:
        with pacer.job(lambda: "heavy"):
            assert others.submit(may_go, "heavy").result()
            clocks.work(2 * LONG)
            assert list(others.map(may_go, ["heavy", "quiet"])) == [False, True]
        assert others.submit(may_go, "heavy").result()


def test_outside_a_web_process_nothing_waits(clocks):
    took(Pacer(), clocks, "worker", 4 * BURST)
    assert clocks.waits == []
