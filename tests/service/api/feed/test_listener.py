"""A web process hears only the channels that it has asked for."""

from contextlib import closing

import gevent
import pytest

from service.api.feed.listener import Listener, News


@pytest.fixture
def listener(real_redis):
    return Listener(real_redis, {"always"})


def next_news(heard):
    gevent.sleep()
    return next(filter(None, heard))


def test_it_says_when_a_channel_begins_and_then_what_is_published_there(listener, real_redis):
    with closing(listener.listen()) as heard:
        assert next_news(heard) == News("always", None)
        listener.add("mine")
        assert next_news(heard) == News("mine", None)
        assert [real_redis.publish(each, "hello") for each in ("other", "mine")] == [0, 1]
        assert next_news(heard) == News("mine", b"hello")


def test_it_lets_go_of_channels_and_can_take_them_up_again(listener, real_redis):
    for channel in ("kept", "dropped"):
        listener.add(channel)
    with closing(listener.listen()) as heard:
        assert {next_news(heard).channel for _ in range(3)} == {"always", "kept", "dropped"}
        listener.keep_only({"kept"})
        next(heard)
        assert set(real_redis.pubsub_channels()) == {b"always", b"kept"}
        listener.add("dropped")
        assert next_news(heard) == News("dropped", None)


def test_a_new_connection_begins_every_channel_again(listener):
    listener.add("mine")
    for _ in range(2):
        with closing(listener.listen()) as heard:
            assert [next_news(heard), next_news(heard)] == [("always", None), ("mine", None)]
