import pytest

from service.store import feeds, limits
from tests.support.api import Client, ok, problem
from tests.support.service import Service
from tests.support.tables import END_TURN, one_move_from_winning, seated

TABLE = {"game": "artichokes", "seats": ["me", "open"], "visibility": "public"}
BOTS = {"game": "artichokes", "seats": ["bot:easy"] * 2}


@pytest.fixture
def service(real_redis):
    return Service(real_redis, rate_limits=True)


def refused(response, code):
    return problem(response) == (429, code) and int(response.headers["Retry-After"]) > 0


def test_new_players_are_counted_across_processes(service, api):
    elsewhere = Service(service.app.redis, rate_limits=True).api
    for number in range(limits.NEW_PLAYERS.most):
        (api, elsewhere)[number % 2].player()
    assert refused(api.post("/players", {"name": "One more"}), "rate_limited")


def test_limits_can_be_switched_off(real_redis):
    unlimited = Service(real_redis, rate_limits=False).app.limits
    for _ in range(3):
        unlimited.spend(limits.Rate("tries", 1, 60), "me")
    assert not list(real_redis.scan_iter("*rate*"))


def test_new_matches_are_counted_for_each_player(ada, bo, monkeypatch):
    monkeypatch.setattr(limits, "NEW_MATCHES", limits.NEW_MATCHES._replace(most=1))
    ada.create(**TABLE)
    assert refused(ada.post("/matches", TABLE), "rate_limited")
    bo.create(**TABLE)


def test_joining_and_leaving_cannot_fill_a_log(ada, bo):
    path = f"/matches/{ada.create(**TABLE | {'seats': ['me', 'open', 'open']})['id']}"
    for _ in range(limits.SEAT_CHANGES.most // 2):
        ok(bo.post(f"{path}/join"))
        ok(bo.post(f"{path}/leave"))
    assert refused(bo.post(f"{path}/join"), "rate_limited")


def test_a_player_with_too_many_matches_must_end_one_first(ada, bo, monkeypatch):
    monkeypatch.setattr(limits, "LIVE_MATCHES", 1)
    mine, theirs = ada.create(**TABLE), bo.create(**TABLE)
    assert refused(ada.post("/matches", TABLE), "too_many_matches")
    assert refused(ada.post(f"/matches/{theirs['id']}/join"), "too_many_matches")
    ok(ada.post(f"/matches/{mine['id']}/cancel"))
    ada.join(theirs)


def test_a_rematch_needs_room_too(service, ada, bo, monkeypatch):
    match = seated([ada, bo], position=one_move_from_winning())
    ada.act(match, END_TURN)
    service.work()
    ada.create(**TABLE)
    monkeypatch.setattr(limits, "LIVE_MATCHES", 1)
    assert refused(ada.post(f"/matches/{match['id']}/rematch"), "too_many_matches")


def test_only_so_many_matches_of_bots_alone_run_at_once(service, api, ada, bo, monkeypatch):
    monkeypatch.setattr(limits, "BOT_MATCHES", 2)
    monkeypatch.setattr(limits, "BOT_MATCHES_A_PLAYER", 1)
    ada.create(**BOTS)
    assert refused(ada.post("/matches", BOTS), "too_many_matches")
    table = ada.create("artichokes", ["bot:easy", "open"])
    filled = ada.post(f"/matches/{table['id']}/bots", {"seat": 1, "level": "easy"})
    assert refused(filled, "too_many_matches")
    bo.create(**BOTS)
    assert refused(api.player().post("/matches", BOTS), "too_many_matches")
    service.work()
    ada.create(**BOTS)


def test_feeds_are_counted_across_processes_and_a_killed_ones_lapse(service, ada, monkeypatch):
    path = f"/matches/{ada.create(**TABLE)['id']}/feed"
    elsewhere = feeds.OpenFeeds(service.app.redis, limited=True)
    elsewhere.count(ada.id, feeds.FEEDS_A_PLAYER)
    elsewhere.report()
    assert refused(ada.get(path), "rate_limited")
    assert Client(ada.http).get(path).status_code == 200
    later = feeds.time() + feeds.REPORT_SECONDS
    monkeypatch.setattr(feeds, "time", lambda: later)
    assert ada.get(path).status_code == 200


def test_forks_of_one_web_server_count_their_feeds_apart(service, ada, monkeypatch):
    path = f"/matches/{ada.create(**TABLE)['id']}/feed"
    with monkeypatch.context() as fork:
        fork.setattr(feeds.os, "getpid", lambda: 0)
        service.app.feeds.count(ada.id, feeds.FEEDS_A_PLAYER)
        service.app.feeds.report()
        service.app.feeds.count(ada.id, -feeds.FEEDS_A_PLAYER)
    assert refused(ada.get(path), "rate_limited")


def test_a_feed_opens_though_the_store_is_too_full_to_count_it(ada, real_redis):
    match = ada.create(**TABLE)
    real_redis.config_set("maxmemory", 1)
    try:
        with ada.feed(match) as feed:
            assert [entry["seq"] for entry in feed] == [1]
    finally:
        real_redis.config_set("maxmemory", 0)


@pytest.mark.parametrize(
    ("seconds", "told"),
    [(1, "1 s"), (60, "60 s"), (61, "2 minutes"), (3599, "60 minutes"), (86396, "24 hours")],
)
def test_a_wait_is_told_in_a_unit_that_suits_it(seconds, told):
    refusal = limits.too_many(seconds)
    assert (str(refusal).rpartition(" in ")[2], refusal.retry_after) == (f"{told}.", seconds)
