import signal

import pytest
from redis import RedisError

from events import keys, replicas
from events.log import Log
from events.replicas import Unconfirmed
from games.commands import Plan
from projections.offline import OfflineMatch
from service.settings import CannotStart, Settings
from service.store import connection
from service.store.url import StoreUrl
from tests.support.processes import free_port
from tests.support.stores import IN_URL, Stores


def check(url, **settings):
    return connection.check(Settings(redis_url=url, **settings))


def first_entry(seed="00"):
    return OfflineMatch(Plan("artichokes", ["open", "open"]), seed * 32).entries[0]


@pytest.mark.parametrize(
    ("url", "kind", "place", "options"),
    [
        (" REDIS://Host ", "", "host:6379", {}),
        ("rediss://u:a%40b@[::1]:1/2", "", "::1:1", {"username": "u", "password": "a@b", "db": 2}),
        ("unix:///run/redis.sock?db=3", "", "/run/redis.sock", {"db": 3}),
        ("redis+sentinel://:p@a,b:1/name/4", "sentinel", "a:26379,b:1", {"password": "p", "db": 4}),
        (
            "rediss+cluster://a, b:1/0?ssl_ca_certs=c",
            "cluster",
            "a:6379,b:1",
            {"ssl_ca_certs": "c"},
        ),
    ],
)
def test_a_url_names_a_kind_of_store(url, kind, place, options):
    parsed = StoreUrl.parse(url)
    assert (parsed.kind, str(parsed), parsed.options) == (kind, place, options)


@pytest.mark.parametrize(
    "url",
    [
        "host:6379",
        "http://:hunter2@host",
        "redis://:hunter2@a,b",
        "redis://host:port",
        "redis://host/name",
        "redis+sentinel://a,b",
        "redis+cluster://a/1",
        "redis+ring://a:1",
        "unix://",
    ],
)
def test_a_bad_url_is_refused_without_being_repeated(url):
    with pytest.raises(CannotStart, match="A Redis URL looks like") as refusal:
        StoreUrl.parse(url)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("form", ["redis://{}", "redis+sentinel://{}/name", "redis+cluster://{}"])
def test_a_store_that_is_down_is_named_without_its_password(form):
    place = f"127.0.0.1:{free_port()}"
    with pytest.raises(CannotStart, match=f"Cannot reach Redis at {place}") as refusal:
        check(form.format(f":hunter2@{place}") + "?sentinel_password=hunter2")
    assert "hunter2" not in str(refusal.value)


def test_tls_and_passwords_are_checked():
    with Stores(tls=True) as stores:
        url = stores.single()
        assert check(url) == []
        with pytest.raises(CannotStart, match="certificate verify failed"):
            check(url.partition("?")[0])
        with pytest.raises(CannotStart, match="password"):
            check(url.replace(IN_URL, "wrong"))
        with pytest.raises(CannotStart, match="ssl_colour"):
            check(f"{url}&ssl_colour=red")


def test_settings_that_could_lose_a_move_are_warned_of(stores):
    (warning,) = check(stores.single("appendfsync everysec"))
    assert "appendfsync everysec" in warning
    (warning,) = check(stores.single('rename-command CONFIG ""'))
    assert "hides its settings" in warning


def test_a_newer_store_is_refused(stores):
    url = stores.single()
    check(url)
    assert stores.nodes[0].redis.incr(connection.FORMAT_KEY) == 2
    with pytest.raises(CannotStart, match="format 2, and this Potager reads up to 1"):
        check(url)


def test_a_cluster_needs_its_own_url_and_another_broker(stores):
    with pytest.raises(CannotStart, match=r"use a redis\+cluster:// URL"):
        check(stores.single("cluster-enabled yes", f"cluster-port {free_port()}"))
    with pytest.raises(CannotStart, match="POTAGER_BROKER_URL"):
        connection.broker_of(Settings(redis_url="redis+cluster://127.0.0.1"))


def test_a_cluster_that_has_gone_fails_like_any_store(stores):
    with connection.connect(Settings(redis_url=stores.cluster())) as redis:
        for node in stores.nodes:
            node.kill()
        for _ in range(3):
            with pytest.raises(RedisError):
                redis.get("key")
            with pytest.raises(RedisError):
                redis.pipeline(transaction=False).get("key").execute()
            with pytest.raises(RedisError), redis.pubsub() as pubsub:
                pubsub.subscribe("channel")


def test_an_entry_is_acknowledged_only_once_the_replicas_hold_it(stores, monkeypatch):
    url, entry = stores.replicated(), first_entry()
    replica = stores.nodes[1]
    assert "POTAGER_REPLICAS" in check(url)[0]
    assert check(url, replicas=1) == []
    assert "1 of 2 replicas" in check(url, replicas=2)[0]
    with connection.connect(Settings(redis_url=url)) as redis:
        log = Log(redis, replicas=1)
        replica.process.send_signal(signal.SIGSTOP)
        with monkeypatch.context() as hurry:
            hurry.setattr(replicas, "WAIT_MILLISECONDS", 50)
            with pytest.raises(Unconfirmed, match="0 of 1"):
                log.append("m", None, [entry], {})
            redis.connection_pool.disconnect()  # a retry comes on any connection
            with pytest.raises(Unconfirmed, match="0 of 1"):
                log.confirm("m", entry)
        replica.process.send_signal(signal.SIGCONT)
        log.confirm("m", entry)
        assert replica.redis.xlen(keys.log("m")) == 1
        with pytest.raises(Unconfirmed, match="lost in a failover"):
            log.confirm("m", first_entry("11"))
        log.pack("m", [entry])
        log.confirm("m", entry)
