import time

import pytest

from tests.support.receivers import Hook, Mailbox
from tests.support.service import Service

SITE = "https://cards.example"
READ_THE_TIME = ("matches", "clocks", "jobs.clock", "jobs.bot", "notices.delivery")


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

    for module in READ_THE_TIME:
        monkeypatch.setattr(f"service.{module}.time", now)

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

    def start(**more):
        hands = [["artichoke"] * 5] * 2
        match = ada.create("artichokes", ["me", "open"], position=position(hands), **more)
        bo.join(match)
        return match

    return start
