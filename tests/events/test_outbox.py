"""The outbox's suite. Every test runs on fakeredis and on a real server."""

import math

import pytest

from events import keys
from events.log import Log
from events.outbox import Marker, Outbox
from tests.support.entries import entry, fill

BOT, SHARD = Marker("m", "bot"), keys.shard("m")
LEASES = {"bot": 5, "review": 60}


@pytest.fixture
def log(redis):
    return Log(redis)


@pytest.fixture
def outbox(redis):
    return Outbox(redis)


def test_a_marker_is_written_with_its_entry_and_leased_once_due(log, outbox):
    fill(log, "m", 1, {"bot": 100.0})
    assert outbox.next_due() == {SHARD: 100}
    assert outbox.lease(SHARD, 99, LEASES) == ([], 100)
    assert outbox.lease(SHARD, 100, LEASES) == ([BOT], 105)


def test_a_lost_task_returns_when_its_lease_ends(log, outbox):
    fill(log, "m", 1, {"bot": 100.0})
    outbox.lease(SHARD, 100, LEASES)
    assert outbox.lease(SHARD, 104, LEASES)[0] == []
    assert outbox.lease(SHARD, 105, LEASES)[0] == [BOT]


def test_each_kind_has_its_own_lease(outbox):
    review = Marker("m", "review:2")
    outbox.add(review, 100)
    assert outbox.lease(SHARD, 100, LEASES) == ([review], 160)


def test_asking_again_does_not_cut_a_lease_short(outbox):
    outbox.add(BOT, 100)
    outbox.lease(SHARD, 100, LEASES)
    outbox.add(BOT, 101)
    assert outbox.next_due() == {SHARD: 105}


def test_a_marker_goes_when_its_work_is_done(log, outbox):
    fill(log, "m", 1, {"bot": 100.0})
    assert outbox.settle(BOT, 1)
    assert outbox.lease(SHARD, 1000, LEASES) == ([], math.inf)


def test_a_marker_stays_if_the_log_has_grown(log, outbox):
    fill(log, "m", 2, {"bot": 100.0})
    assert not outbox.settle(BOT, 1)
    assert outbox.next_due() == {SHARD: 100}


def test_work_that_ran_early_is_set_for_later(log, outbox):
    fill(log, "m", 1, {"bot": 100.0})
    assert outbox.settle(BOT, 1, again=300.5)
    assert outbox.next_due() == {SHARD: 300.5}


def test_a_new_entry_brings_a_marker_forward_but_never_puts_it_off(log, outbox):
    (first,) = fill(log, "m", 1, {"bot": 100.0})
    log.append("m", first, entry(2), {"bot": 200.0})
    assert outbox.next_due() == {SHARD: 100}
    log.append("m", entry(2), entry(3), {"bot": 50.0})
    assert outbox.next_due() == {SHARD: 50}
