"""The cache of matches."""

import tracemalloc

import pytest

from events.entry import Entry
from events.redaction import SPECTATOR
from projections.history import History
from service.store import matches
from service.store.matches import new_id
from tests.support.records import any_plan, begun, play, stretched
from tests.support.service import Service


@pytest.fixture
def app(real_redis):
    return Service(real_redis, match_cache_mb=1).app


def stored(app, entries):
    app.log.pack(id := new_id(), stretched("ada", entries).entries)
    return id


@pytest.mark.parametrize(("entries", "is_kept"), [(2, True), (250, False)])
def test_longer_rounds_leave_room_for_fewer_matches(app, entries, is_kept):
    first, *others = [app.matches.load(stored(app, entries)) for _ in range(4)]
    assert app.matches.load(others[-1].id) is others[-1]
    assert (app.matches.load(first.id) is first) == is_kept


def test_a_round_that_would_fill_the_cache_opens_and_pushes_nothing_out(app):
    small, big = app.matches.load(stored(app, 2)), app.matches.load(stored(app, 900))
    assert big.seq == 900
    assert app.matches.load(big.id) is not big
    assert app.matches.load(small.id) is small


def test_a_match_that_nobody_reads_is_let_go(real_redis, monkeypatch):
    monkeypatch.setattr(matches, "IDLE_SECONDS", 0)
    app = Service(real_redis).app
    first = app.matches.load(stored(app, 2))
    assert app.matches.load(first.id) is not first


@pytest.mark.parametrize("number", [1, 2])
def test_a_history_takes_about_the_memory_that_it_reckons(number):
    played = play(begun(any_plan(number), number), number, lambda match: match.awaits_tally)
    tracemalloc.start()
    history = History("m", [Entry.parse(bytes(bytearray(each.raw))) for each in played.entries])
    for viewer in (SPECTATOR, *range(len(history.match.sitters))):
        history.known_to(viewer)
    taken, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert 0.4 < taken / history.size < 1.3
