import sys
import time

import pytest

from tests.support.receivers import Hook, Mailbox
from tests.support.service import Service

SITE = "https://cards.example"
# Seat 0 can only end its turn, and wins by doing so if its deck is all leeks.
POSITION = {
    "turn": 0,
    "phase": "play",
    "garden": ["corn", "peas"],
    "garden_deck": [],
    "hands": [["artichoke"] * 5, ["artichoke"] * 4 + ["beet"]],
    "decks": [["artichoke"] * 5] * 2,
    "discards": [[], []],
}


@pytest.fixture
def mailbox():
    with Mailbox() as mailbox:
        yield mailbox


@pytest.fixture
def hook():
    with Hook() as hook:
        yield hook


@pytest.fixture
def service(real_redis, mailbox):
    return Service(real_redis, smtp_url=mailbox.url, public_url=SITE, allow_private_addresses=True)


@pytest.fixture
def wait(service, monkeypatch):
    """Let seconds go by, and do the work that comes due, each piece at its time."""
    ahead = 0

    def now():
        return time.time() + ahead

    for name, module in list(sys.modules.items()):
        if name.startswith("service.") and getattr(module, "time", None) is time.time:
            monkeypatch.setattr(module, "time", now)

    def wait(seconds):
        nonlocal ahead
        end = now() + seconds
        while (due := min([*service.app.outbox.next_due().values(), end])) < end:
            ahead += max(0, due - now()) + 0.001
            service.perform(service.due(ahead))
        ahead += max(0, end - now())

    return wait


@pytest.fixture
def start(ada, bo):
    """A match of Ada and Bo, in which Ada is asked first."""

    def start(winning=False, **more):
        position = POSITION | ({"decks": [["leek"] * 5, []]} if winning else {})
        match = ada.create("artichokes", ["me", "open"], position=position, **more)
        bo.join(match)
        return match

    return start
