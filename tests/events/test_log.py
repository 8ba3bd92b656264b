"""The store's suite. Every test runs on fakeredis and on a real server."""

from contextlib import ExitStack

import pytest
from redis import Redis, ResponseError

from events import keys
from events.log import Log
from events.outbox import Outbox
from tests.support.api import eventually
from tests.support.entries import entry, fill
from tests.support.processes import redis_server


@pytest.fixture
def log(redis):
    return Log(redis)


def test_entries_come_back_as_they_were_appended(log):
    entries = fill(log, "m", 3)
    assert log.read("m") == entries
    assert log.last("m") == entries[-1]


def test_an_entry_has_its_seq_as_its_stream_id(log, redis):
    fill(log, "m", 2)
    assert [id for id, _ in redis.xrange(keys.log("m"))] == [b"1-0", b"2-0"]


def test_an_unknown_match_has_no_entries(log):
    assert (log.read("m"), log.last("m"), log.lengths(["m"])) == ([], None, [0])


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize(
    ("span", "seqs"),
    [((2, 4), [2, 3, 4]), ((4,), [4, 5]), ((2, None, 2), [2, 3]), ((3, 3), [3]), ((6,), [])],
)
def test_a_span_reads_the_same_packed_or_not(log, packed, span, seqs):
    entries = fill(log, "m", 5)
    if packed:
        log.pack("m", entries)
    assert log.read("m", *span) == [entries[seq - 1] for seq in seqs]
    assert log.last("m") == entries[-1]


def test_a_read_of_many_pages_is_whole_even_if_the_log_is_packed_meanwhile(log, monkeypatch):
    monkeypatch.setattr("events.log.PAGE", 2)
    entries = fill(log, "m", 6)
    assert (log.read("m"), log.read("m", 2, 5)) == (entries, entries[1:5])
    reading = log.scan("m")
    first = next(reading)
    log.pack("m", entries)
    assert [first, *reading] == entries


def test_packing_replaces_the_stream(log):
    log.pack("m", fill(log, "m", 2))
    assert log.lengths(["m"]) == [0]


def test_of_two_writers_who_read_the_same_log_one_wins(log):
    (first,) = fill(log, "m", 1)
    assert log.append("m", first, [entry(2, "mine")], {})
    assert not log.append("m", first, [entry(2, "theirs")], {})
    assert log.read("m") == [first, entry(2, "mine")]


def test_an_append_that_is_sent_again_adds_nothing(log):
    first, second = fill(log, "m", 2)
    assert not log.append("m", first, [second], {})
    assert not log.append("m", None, [first], {})
    assert log.lengths(["m"]) == [2]


def test_a_writer_who_knows_another_log_of_the_same_length_is_refused(log):
    fill(log, "m", 1)
    assert not log.append("m", entry(1, "before the restore"), [entry(2)], {})


def test_a_refused_append_leaves_no_marker(log, redis):
    assert not log.append("m", entry(1), [entry(2)], {"bot": 5.0})
    assert Outbox(redis).next_due() == {}


def test_an_append_is_published(log, redis):
    with redis.pubsub() as pubsub:
        pubsub.subscribe(keys.channels(redis).of_match("m"))
        eventually(lambda: pubsub.get_message(timeout=1))
        fill(log, "other", 2)
        (first,) = fill(log, "m", 1)
        assert eventually(lambda: pubsub.get_message(timeout=1))["data"] == first.raw


def test_every_match_can_be_listed(log):
    for match in ("a", "b", "c"):
        entries = fill(log, match, 1)
    log.pack("c", entries)
    assert set(log.matches()) == {"a", "b", "c"}


def test_a_store_that_is_out_of_memory_takes_neither_the_entry_nor_its_markers():
    with redis_server() as url, Redis.from_url(url) as redis:
        log = Log(redis)
        (first,) = fill(log, "m", 1)
        redis.config_set("maxmemory", 1)
        with pytest.raises(ResponseError):
            log.append("m", first, [entry(2)], {"bot": 5.0})
        assert (log.read("m"), Outbox(redis).next_due()) == ([first], {})


def test_services_on_two_databases_of_one_server_do_not_hear_each_other():
    with redis_server() as url, ExitStack() as stack:
        stores = [stack.enter_context(Redis.from_url(f"{url[:-1]}{db}")) for db in (0, 1, 2)]
        names = [name for store in stores for name in keys.channels(store)]
        assert len(set(names)) == len(names) > 0
        listener = stack.enter_context(stores[1].pubsub(ignore_subscribe_messages=True))
        channels = keys.channels(stores[1])
        listener.subscribe(channels.wake, channels.of_match("m"))
        eventually(lambda: len(stores[1].pubsub_channels()) == 2)
        for db in (0, 2, 1):
            Log(stores[db]).append("m", None, [entry(1, f"in {db}")], {"bot": 0.0})
        assert b"in 1" in eventually(lambda: listener.get_message(timeout=1))["data"]
