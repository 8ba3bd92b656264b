"""Two machines' worth of processes, on loopback.

One is `potager serve` with its private store. The other is `potager web`, `worker` and
`dispatcher`, which reach that store through the cutter. The broker is a Redis of its own.
"""

from contextlib import ExitStack, suppress

import psutil
from redis import RedisError

from benchmarks.faults.cutter import Cutter
from service.settings import Settings
from service.wiring import build
from tests.support.api import eventually
from tests.support.parts import is_ready, machine
from tests.support.processes import Server
from tests.support.stores import Stores

WORKERS = 6  # on each machine: two quick, one for bots, two slow and one for notices


class Rig(ExitStack):
    def __init__(self, folder, pace, seconds):
        super().__init__()
        self.folder, self.pace, self.seconds = folder, pace, seconds

    def start(self):
        stores = self.enter_context(Stores())
        settings = {"broker_url": stores.single("appendonly no"), "bot_pace": self.pace}
        (self.broker,) = stores.nodes
        self.server = self.enter_context(Server(self.folder, web_processes=1, **settings))
        self.cutter = Cutter(self.server.redis_url.removeprefix("unix://"))
        self.callback(self.cutter.close)
        self.parts = machine(self, self.folder, redis_url=self.cutter.url, **settings)
        self.urls = [self.server.url, self.parts[0].url]
        self.app = build(Settings(redis_url=self.server.redis_url))
        self.callback(self.app.redis.close)
        eventually(self.is_whole, 120)

    def processes(self, kind):
        """Those of one kind, among the processes that this rig started."""
        if kind == "broker":
            return [psutil.Process(self.broker.process.pid)]
        found = []
        for parent in (self.server, *self.parts):
            for process in psutil.Process(parent.process.pid).children(recursive=True):
                with suppress(psutil.Error):
                    if _kind(process) == kind and process.status() != psutil.STATUS_ZOMBIE:
                        found.append(process)
        return found

    def is_whole(self):
        with suppress(RedisError):
            waiting = [each for each in self.broker.redis.client_list() if each["cmd"] == "brpop"]
            return (
                len(waiting) >= 2 * WORKERS
                and len(self.processes("dispatcher")) == 2
                and all(map(is_ready, self.urls))
            )
        return False


def _kind(process):
    if process.name().endswith("-server"):
        return "store"
    return "web" if "service.server.webserver" in process.cmdline() else process.name()
