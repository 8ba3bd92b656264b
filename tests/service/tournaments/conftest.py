import pytest

from events.outbox import Marker
from tests.support.api import ok
from tests.support.organising import announce


@pytest.fixture(autouse=True)
def working(service, monkeypatch):
    """While a start waits for its tables, only the tournament's own task runs."""

    def pair():
        for id in service.app.tournaments.log.matches():
            service.run(Marker(id, "tournament"))

    monkeypatch.setattr("service.play.offloading.pause", pair)


@pytest.fixture
def cy(api):
    return api.player("Cy")


@pytest.fixture
def begin(ada, bo, cy):
    """A tournament of Ada's that has started, with her, Bo, Cy and any bots."""

    def begin(bots=0, **terms):
        made = announce(ada, **terms)
        for player in (ada, bo, cy):
            ok(player.post(f"{made['path']}/join", {"invite": made["invite"]}))
        if bots:
            ok(ada.post(f"{made['path']}/bots", {"level": "easy", "count": bots}))
        return made | ok(ada.post(f"{made['path']}/start"))

    return begin
