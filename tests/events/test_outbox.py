"""The outbox's suite. Every test runs on fakeredis and on a real server."""

import math

import pytest

from events import keys
from events.log import Log
from events.outbox import Lease, Marker, Outbox
from tests.support.entries import entry, fill

BOT, SHARD = Marker("m", "bot"), keys.shard("m")
LEASES = {"bot": 5, "review": 60}


@pytest.fixture
def log(redis):
    return Log(redis)


@pytest.fixture
def outbox(redis):
    return Outbox(redis)


def leased(outbox, now):
    return outbox.lease(SHARD, now, LEASES)[0]


@pytest.fixture
def running(log, outbox):
    """A task that has just started, for the one entry of a match."""
    fill(log, "m", 1, {"bot": 100.0})
    (lease,) = leased(outbox, 100)
    return lease


def test_a_marker_is_written_with_its_entry_and_leased_once_due(log, outbox):
    fill(log, "m", 1, {"bot": 100.0})
    assert outbox.next_due() == {SHARD: 100}
    assert outbox.lease(SHARD, 99, LEASES) == ([], 100)
    (lease,), next_due = outbox.lease(SHARD, 100, LEASES)
    assert (lease.marker, next_due) == (BOT, 105)


def test_a_lost_task_returns_when_its_lease_ends(outbox, running):
    assert leased(outbox, 104) == []
    assert leased(outbox, 105) == [running]


def test_each_kind_has_its_own_lease(outbox):
    review = Marker("m", "review", "2:a")
    outbox.add(review, 100)
    (lease,), next_due = outbox.lease(SHARD, 100, LEASES)
    assert (lease.marker, next_due) == (review, 160)


def test_a_marker_goes_when_its_work_is_done_and_leaves_nothing(redis, outbox, running):
    outbox.count_failure(BOT)
    outbox.settle(running, 101)
    assert outbox.lease(SHARD, 1000, LEASES) == ([], math.inf)
    assert not redis.exists(keys.leases(SHARD), keys.failures(SHARD))


def test_a_task_that_was_slower_than_its_lease_still_finishes_the_work(outbox, running):
    leased(outbox, 105)
    outbox.settle(running, 106)
    assert outbox.next_due() == {}


def test_work_that_ran_early_is_set_for_later_and_asking_again_keeps_that_time(outbox, running):
    outbox.settle(running, 101, again=300.5)
    outbox.add(BOT, 102)
    assert outbox.next_due() == {SHARD: 300.5}


@pytest.mark.parametrize("again", [None, 300.0])
def test_work_asked_for_during_a_run_runs_again_as_soon_as_that_ends(outbox, running, again):
    outbox.add(BOT, 101)
    assert leased(outbox, 101) == []
    outbox.settle(running, 102, again)
    (second,) = leased(outbox, 102)
    outbox.settle(second, 103)
    assert outbox.next_due() == {}


@pytest.mark.parametrize(("due", "runs_at"), [(101.0, 101), (900.0, 105)])
def test_work_that_an_entry_calls_for_during_a_run_runs_again(log, outbox, running, due, runs_at):
    log.append("m", entry(1), [entry(2)], {"bot": due})
    outbox.settle(running, 102)
    assert outbox.next_due() == {SHARD: runs_at}


def test_an_entry_that_calls_for_other_work_does_not_make_a_task_run_again(log, outbox, running):
    log.append("m", entry(1), [entry(2)], {"clock": 900.0})
    outbox.settle(running, 102)
    assert outbox.next_due() == {SHARD: 900}


@pytest.mark.parametrize("by_entry", [True, False])
def test_a_run_that_began_before_the_asking_cannot_finish_a_later_one(
    log, outbox, running, by_entry
):
    if by_entry:
        log.append("m", entry(1), [entry(2)], {"bot": 101.0})
    else:
        outbox.add(BOT, 101)
    assert leased(outbox, 105)  # and this second task is lost
    outbox.settle(running, 106)
    assert leased(outbox, 110)


def test_a_task_that_an_earlier_release_queued_leaves_its_marker(log, outbox):
    fill(log, "m", 1, {"bot": 100.0})
    outbox.settle(Lease(BOT, ""), 101)
    assert leased(outbox, 101)


def test_a_new_entry_brings_a_marker_forward_but_never_puts_it_off(log, outbox):
    (first,) = fill(log, "m", 1, {"bot": 100.0})
    log.append("m", first, [entry(2)], {"bot": 200.0})
    assert outbox.next_due() == {SHARD: 100}
    log.append("m", entry(2), [entry(3)], {"bot": 50.0})
    assert outbox.next_due() == {SHARD: 50}
