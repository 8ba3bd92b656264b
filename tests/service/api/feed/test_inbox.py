"""A player's own feed, with each publication and each poll given to it by hand."""

import gevent
import pytest

from games.commands import time_out
from service.api.feed.inbox import Inbox
from service.api.feed.inbox_sender import InboxSender
from service.api.feed.listener import Listener
from service.store.feeds import FEEDS_A_PLAYER
from service.store.players import Caller
from tests.support.api import ok, problem, told
from tests.support.service import Service
from tests.support.tables import END_TURN, one_move_from_winning, seated


class Feed:
    """Stands in for a socket, and for the hub."""

    def __init__(self, service, player, *more_types):
        self.inbox = Inbox(Caller.of(player.token), frozenset(more_types))
        self.log, self.sent = service.app.log, []
        self.sender = InboxSender(service.app, Listener(service.app.redis, set()))
        self.sender.add(self)
        self.news()

    def send(self, data):
        self.sent.append(data.decode())

    def news(self, *matches):
        """What is sent once these matches' entries have been published."""
        for match in matches:
            for entry in self.log.read(match["id"]):
                self.sender.hear_of_match(match["id"])
                for player in entry.players:
                    self.sender.hear_of_player(player, match["id"])
        while self.sender._sending:
            gevent.sleep()
        sent, self.sent = self.sent, []
        return list(told(sent))


def challenge(challenger, player, **more):
    return challenger.create("artichokes", ["me", f"player:{player.id}"], **more)


def test_on_connecting_it_sends_each_turn_and_challenge_and_nothing_else(service, ada, bo):
    mine, offered = seated([ada, bo]), challenge(bo, ada, visibility="private")
    seated([bo, ada])
    challenge(ada, bo)
    ada.act(seated([ada, bo], position=one_move_from_winning()), END_TURN)
    service.work()
    with ada.own_feed() as feed:
        assert list(feed) == [("turn", mine["id"]), ("challenge", offered["id"])]


def test_it_tells_once_of_each_challenge_prompt_and_end(service, ada, bo):
    feed = Feed(service, ada)
    match = challenge(bo, ada)
    assert feed.news(match, match) == [("challenge", match["id"])]
    ada.join(match)
    bo.act(match)
    assert feed.news(match) == []
    bo.act(match, END_TURN)
    assert feed.news(match) == [("turn", match["id"])]
    assert feed.news(match) == []
    ada.act(match)  # the harvest, after which she is asked again
    assert feed.news(match) == [("turn", match["id"])]
    ok(ada.post(f"/matches/{match['id']}/resign"))
    ok(bo.post(f"/matches/{match['id']}/claim"))
    assert feed.news(match) == [("ended", match["id"])]
    assert feed.news(match) == []


def test_a_match_that_the_service_seats_a_player_in_reaches_them(service, ada, bo):
    old = seated([bo, ada], position=one_move_from_winning())
    bo.act(old, END_TURN)
    service.work()
    feeds = Feed(service, ada), Feed(service, bo)
    ok(ada.post(f"/matches/{old['id']}/rematch"))
    new = {"id": ok(bo.post(f"/matches/{old['id']}/rematch"))["match"]}
    assert [each for feed in feeds for each in feed.news(new)] == [("turn", new["id"])]


def test_a_poll_makes_up_for_publications_that_were_lost(service, ada, bo):
    old = seated([bo, ada])
    feed = Feed(service, ada)
    bo.act(old)
    bo.act(old, END_TURN)
    new, offered = seated([ada, bo]), challenge(bo, ada)
    feed.sender.poll()
    expected = [("turn", old["id"]), ("turn", new["id"]), ("challenge", offered["id"])]
    assert feed.news() == expected
    feed.sender.hear_of_match(old["id"])
    assert feed.news() == []


def test_nothing_is_told_of_a_match_in_which_a_player_has_no_part(service, api, ada, bo):
    feed = Feed(service, ada, "waiting")
    left = bo.create("herbalism", ["me", "open", "open"], visibility="private")
    ada.join(left)
    feed.news(left)
    ok(ada.post(f"/matches/{left['id']}/leave"))
    assert feed.news(left) == [("waiting", left["id"])]
    ok(bo.post(f"/matches/{left['id']}/cancel"))
    assert feed.news(left, seated([bo, api.player()], visibility="public")) == []


def test_further_types_are_sent_only_to_those_who_ask(service, ada, bo):
    match = seated([ada, bo], turn_seconds=60)
    plain, full = Feed(service, ada), Feed(service, ada, "stood_in", "waiting")
    service.app.matches.run(service.app.matches.load(match["id"]), lambda m: time_out(m, 0))
    assert (plain.news(match), full.news(match)) == ([], [("stood_in", match["id"])])
    ok(ada.post(f"/matches/{match['id']}/take-back"))
    assert plain.news(match) == full.news(match) == [("turn", match["id"])]
    assert problem(ada.get("/me/feed", **{"with": "secrets"})) == (422, "invalid_request")


def test_a_move_in_somebody_elses_match_is_not_even_read(service, api, ada, bo, monkeypatch):
    feed, match = Feed(service, api.player()), seated([ada, bo])
    ada.act(match)
    monkeypatch.setattr(service.app.matches, "load", pytest.fail)
    assert feed.news(match) == []


def test_it_counts_against_the_players_feeds(real_redis):
    service = Service(real_redis, rate_limits=True)
    ada = service.api.player()
    feeds = [Feed(service, ada) for _ in range(FEEDS_A_PLAYER)]
    match = ada.create("artichokes", ["me", "open"])
    for path in ("/me/feed", f"/matches/{match['id']}/feed"):
        assert problem(ada.get(path)) == (429, "rate_limited")
    feeds[0].sender.remove(feeds[0])
    assert feeds[0].news() == []
    assert ada.get("/me/feed").status_code == 200


def test_a_program_is_online_while_its_feed_is_open(service, api, ada, monkeypatch):
    def online():
        return [each["name"] for each in ok(api.get("/programs"))["programs"]]

    Feed(service, ada)
    hal, _ = (Feed(service, api.player(name, program=True)) for name in ("Hal", "Kit"))
    assert sorted(online()) == ["Hal", "Kit"]
    hal.sender.remove(hal)
    hal.news()
    assert online() == ["Kit"]
    monkeypatch.setattr("service.store.presence.time", lambda: 1e12)  # its process has been killed
    assert online() == []


def test_a_real_feed_is_live_and_closes_when_its_device_is_revoked(server):
    ada, bo = server.api.player(), server.api.player()
    with ada.own_feed() as feed:
        match = challenge(bo, ada, starter=1)
        assert next(feed) == ("challenge", match["id"])
        ada.join(match)
        assert next(feed) == ("turn", match["id"])
        (device,) = ok(ada.get("/me/devices"))["devices"]
        assert ada.request("DELETE", f"/me/devices/{device['id']}").is_success
        assert list(feed) == []
