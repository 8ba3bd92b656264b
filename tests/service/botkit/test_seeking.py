import httpx
import pytest

from service.botkit import seeking
from service.botkit.seeking import REST_SECONDS, Seeker
from tests.support.api import ok


@pytest.fixture
def hal(api):
    return api.player("Hal", program=True)


@pytest.fixture
def kit(api):
    return api.player("Kit", program=True)


@pytest.fixture
def http(service, hal):
    transport = httpx.WSGITransport(app=service.flask)
    return httpx.Client(
        transport=transport, base_url="http://potager.test/api/v1", headers=hal.headers
    )


def waiting(player):
    return ok(player.get("/me/challenges"))["matches"]


def test_it_challenges_a_program_that_is_online_but_never_itself(service, http, hal, kit):
    seeker = Seeker(hal.id, ("online",), ("herbalism",), left=1)
    service.app.presence.report(here=[hal.id], gone=[])
    assert (seeker.step(http), seeker.match) == (REST_SECONDS, None)
    service.app.presence.report(here=[kit.id], gone=[])
    seeker.step(http)
    (match,) = waiting(kit)
    assert [each["bot"] for each in match["players"]] == [None, None, "normal"]


def test_a_challenge_that_is_declined_or_ignored_is_not_counted(http, hal, kit, monkeypatch):
    seeker = Seeker(hal.id, (kit.id,), ("artichokes",), left=1)
    seeker.step(http)
    ok(kit.post(f"/matches/{seeker.match}/decline"))
    assert seeker.step(http) == REST_SECONDS
    seeker.step(http)
    assert seeker.step(http) > 0
    assert len(waiting(kit)) == 1
    monkeypatch.setattr(seeking, "ANSWER_SECONDS", 0)
    seeker.step(http)
    assert (waiting(kit), seeker.step(http), seeker.left) == ([], REST_SECONDS, 1)


def test_a_challenge_whose_reply_is_lost_is_made_once(http, hal, kit):
    def lose(response):
        raise httpx.ReadError("The reply was lost")

    seeker = Seeker(hal.id, (kit.id,), ("artichokes",), left=1)
    http.event_hooks["response"] = [lose]
    with pytest.raises(httpx.ReadError):
        seeker.step(http)
    http.event_hooks["response"] = []
    seeker.step(http)
    assert [match["id"] for match in waiting(kit)] == [seeker.match]
