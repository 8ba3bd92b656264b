from time import time
from unittest.mock import patch

import pytest

from events.entry import iso
from events.outbox import Marker
from service.store import matches
from tests.support.api import ok
from tests.support.challenges import challenge
from tests.support.service import Service
from workers.dispatcher import Dispatcher

DAY = 86400
SEATS = ["me", "open", "open"]


def days_ago(days):
    return patch.object(matches, "now", lambda: iso(time() - days * DAY))


def test_an_idle_table_is_cancelled_and_leaves_the_list_but_is_kept(service, api, ada):
    with days_ago(15):
        match = ada.create("herbalism", SEATS, visibility="public")
    service.work()
    assert ada.view(match)["status"] == "abandoned"
    assert ok(api.get("/matches", status="open"))["matches"] == []
    assert len(ada.log(match)) == 2


def test_the_time_starts_again_when_someone_comes(service, ada, bo):
    with days_ago(15):
        match, started = ada.create("herbalism", SEATS), ada.create("artichokes", SEATS[:2])
        bo.join(started)
    with days_ago(10):
        bo.join(match)
    service.work()
    assert [ada.view(each)["status"] for each in (match, started)] == ["open", "playing"]
    assert service.due(3.9 * DAY, "expiry") == []
    assert [lease.marker.subject for lease in service.due(4.1 * DAY, "expiry")] == [match["id"]]


def test_a_challenge_has_all_of_its_own_time(real_redis):
    service = Service(real_redis, open_table_days=1)
    ada, bo = map(service.api.player, ("Ada", "Bo"))
    with days_ago(2):
        match = challenge(ada, bo)
    service.run(Marker(match["id"], "expiry"))
    assert ada.view(match)["status"] == "open"


@pytest.mark.parametrize("earlier", [0, 365], ids=["no marker", "a later marker"])
def test_a_start_finds_the_tables_that_were_opened_under_other_terms(real_redis, earlier):
    before = Service(real_redis, open_table_days=earlier)
    ada, kinds = before.api.player(), ("public", "unlisted", "private")
    with days_ago(90):
        old = [ada.create("herbalism", SEATS, visibility=kind) for kind in kinds * 4]
    fresh = ada.create("herbalism", SEATS)
    before.work()
    assert {ada.view(match)["status"] for match in old} == {"open"}
    after = Service(real_redis)
    Dispatcher(after.app).sweep_once()
    with patch("projections.directory.BATCH", 2):
        after.work()
    assert {ada.view(match)["status"] for match in old} == {"abandoned"}
    assert ada.view(fresh)["status"] == "open"


def test_a_start_passes_over_a_match_that_was_removed(service, ada):
    kept, removed = (ada.create("herbalism", SEATS) for _ in range(2))
    service.app.directory.remove(removed["id"])
    assert service.app.directory.scan_open(0) == ([kept["id"]], 0)
