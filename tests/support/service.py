"""The service in one process, with the outbox worked by hand."""

from contextlib import contextmanager
from time import time
from unittest.mock import patch

import httpx

from service.server.app import create_app
from service.settings import Settings
from service.wiring import build
from tests.support.api import Client
from workers.performing import perform
from workers.tasks import LEASE_SECONDS, TASKS


class Service:
    def __init__(self, redis, **settings):
        self.app = build(Settings(**{"bot_pace": 0, "rate_limits": False} | settings), redis)
        self.flask = create_app(self.app)
        transport = httpx.WSGITransport(app=self.flask, remote_addr="127.0.0.1")
        self.http = httpx.Client(transport=transport, base_url="http://potager.test")
        self.api = Client(self.http)

    def due(self, ahead=0, kind=None):
        """Lease the markers that are due, or will be within `ahead` seconds."""
        now, outbox = time() + ahead, self.app.outbox
        shards = [shard for shard, due in outbox.next_due().items() if due <= now]
        leases = [lease for shard in shards for lease in outbox.lease(shard, now, LEASE_SECONDS)[0]]
        return [lease for lease in leases if kind in (None, lease.marker.kind)]

    def work(self, ahead=0):
        """Do all that is due; then what is due within `ahead` seconds, and what comes of that."""
        while leases := self.due():
            self.perform(leases)
        if ahead:
            self.perform(self.due(ahead))
            self.work()

    @contextmanager
    def working(self):
        """While a request waits for a worker, do the work that is due."""
        with patch("service.play.offloading.sleep", lambda seconds: self.work()):
            yield

    def perform(self, leases):
        for lease in leases:
            perform(self.app, lease)

    def run(self, marker):
        """Run a task, whether or not it is due, and leave the outbox as it is."""
        return TASKS[marker.kind].run(self.app, marker)
