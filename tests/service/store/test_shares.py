from contextlib import ExitStack
from itertools import pairwise

import pytest

from service.store import shares
from service.store.shares import Share, Shares

TWO = Share("two", 2, 30)


@pytest.fixture
def take(real_redis):
    return lambda owner: Shares(real_redis).take(TWO, owner)


def test_whoever_has_a_full_share_running_waits_and_nobody_else_does(take):
    with take("ada") as first, take("ada") as second, take("ada") as third, take("bo") as other:
        assert (first, second, other) == (None, None, None)
        assert third > shares.time()
    with take("ada") as again:
        assert again is None


def test_tasks_that_are_turned_away_do_not_all_come_back_at_once(take, monkeypatch):
    monkeypatch.setattr(shares, "time", lambda: 1000.0)
    with ExitStack() as stack:
        times = [stack.enter_context(take("ada")) for _ in range(6)][2:]
    assert {b - a for a, b in pairwise(times)} == {shares.GAP_SECONDS}


def test_a_task_that_raises_gives_back_its_place(take):
    for _ in range(3):
        with pytest.raises(ValueError, match="None"), take("ada") as later:
            raise ValueError(later)


def test_the_place_of_a_task_whose_process_died_comes_free(take, monkeypatch):
    with take("ada"), take("ada"):
        later = shares.time() + TWO.seconds
        monkeypatch.setattr(shares, "time", lambda: later)
        with take("ada") as third:
            assert third is None
