import time

import pytest
from prometheus_client.parser import text_string_to_metric_families

from events.outbox import Marker
from service.ops import health, metrics
from tests.support.api import eventually
from tests.support.processes import Server
from tests.support.service import Service
from workers import performing as work

BEARER = {"Authorization": "Bearer sesame"}


def read(http):
    families = text_string_to_metric_families(http.get("/metrics", headers=BEARER).text)
    return {
        " ".join([sample.name.removeprefix("potager_"), *sample.labels.values()]): sample.value
        for family in families
        for sample in family.samples
    }


@pytest.fixture
def service(real_redis):
    metrics.flush(real_redis)  # what earlier tests counted
    real_redis.flushall()
    return Service(real_redis, metrics_token="sesame")


def test_metrics_need_their_token(service, real_redis):
    assert Service(real_redis).http.get("/metrics", headers=BEARER).status_code == 404
    for headers in ({}, {"Authorization": "Bearer other"}, {"Authorization": "Basic YTpi"}):
        assert service.http.get("/metrics", headers=headers).status_code == 401


def test_a_time_falls_in_its_bucket_and_all_above(service):
    metrics.note("move", "200", 0.005)
    metrics.flush(service.app.redis)
    metrics.note("move", "200", 60)
    found = read(service.http)
    buckets = [found[f"move_seconds_bucket {le} 200"] for le in ("0.0025", "0.005", "5.0", "+Inf")]
    assert buckets == [0, 1, 1, 2]
    assert found["move_seconds_sum 200"] == pytest.approx(60.005)


def test_lag_and_failures_show(service):
    service.flask.add_url_rule("/broken", view_func=lambda: 1 / 0)
    service.http.get("/broken")
    for match in ("late", "failing"):
        service.app.outbox.add(Marker(match, "tally"), time.time() - 100)
    work.failed(service.app, Marker("failing", "tally"), ValueError())
    found = read(service.http)
    assert found["outbox_lag_seconds"] >= 100
    assert found["failing_tasks"] == found["task_failures_total tally"] == 1
    assert found["request_failures_total 500"] == 1


def test_a_queue_shows_how_far_behind_it_is(service):
    health.pulse(service.app.redis, "slow", sent=time.time() - 100 - health.PULSE)
    assert read(service.http)["queue_lag_seconds slow"] >= 100


def test_the_feeds_of_a_process_that_has_died_are_forgotten(service):
    reports = {"dead": f"7 {time.time() - 60}", "alive": f"2 {time.time()}"}
    service.app.redis.hset(metrics.FEEDS, mapping=reports)
    assert read(service.http)["open_feeds"] == 2


@pytest.mark.slow
def test_counts_add_up_across_processes(tmp_path):
    with Server(tmp_path, web_processes=2, metrics_token="sesame") as server:
        server.http.headers["Connection"] = "close"  # so that both processes get requests
        ada = server.api.player()
        match = ada.create("artichokes", ["me", "bot:easy"])
        with ada.feed(match), server.api.feed(match), server.api.feed(match):
            for _ in range(12):
                eventually(lambda: ada.view(match)["prompt"])
                ada.act(match)
            eventually(lambda: ada.view(match)["prompt"])
            bot_moves = sum(entry["seat"] == 1 for entry in ada.log(match))
            wanted = {"move_seconds_count 200": 12, "open_feeds": 3, "ready": 1}
            eventually(lambda: read(server.http).items() >= wanted.items())
            eventually(lambda: read(server.http).get("task_seconds_count bot", 0) >= bot_moves > 0)
