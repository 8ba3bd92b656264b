"""Two machines' worth of processes, on loopback.

One is `potager serve` with its private store. The other is `potager web`, `worker` and
`dispatcher`. The broker is a Redis of its own, and so is the store's replica. The replica and the
second machine reach the others through links that can be broken.
"""

from contextlib import ExitStack, closing, suppress

import psutil
from redis import RedisError

from benchmarks.faults.link import Link
from events.log import Log
from service.settings import Settings
from service.store.connection import connect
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
        self.broker = stores.node("appendonly no")
        settings = {"web_processes": 1, "bot_pace": self.pace, "replicas": 1}
        self.server = self.enter_context(
            Server(self.folder, broker_url=stores.url([self.broker]), **settings)
        )
        self.app = build(Settings(redis_url=self.server.redis_url))
        self.callback(self.app.redis.close)

        socket = self.server.redis_url.removeprefix("unix://")
        self.links = {
            "store": self.enter_context(closing(Link(socket))),
            "broker": self.enter_context(closing(Link(self.broker.port))),
            "replica": self.enter_context(closing(Link(socket, self._sync_at_once))),
        }
        replica = stores.node(f"replicaof 127.0.0.1 {self.links['replica'].port}", 'masterauth ""')
        self.replica = Log(self.enter_context(connect(Settings(redis_url=stores.url([replica])))))
        settings["redis_url"] = f"redis://127.0.0.1:{self.links['store'].port}"
        settings["broker_url"] = stores.url([self.links["broker"]])
        self.parts = machine(self, self.folder, **settings)
        self.urls = [self.server.url, self.parts[0].url]
        eventually(self.is_whole, 120)

    def _sync_at_once(self):
        """As the docs ask of a primary. The private store expects no replica, so would wait."""
        with suppress(RedisError):
            self.app.redis.config_set("repl-diskless-sync-delay", 0)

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
                and self.app.redis.info("replication").get("slave0", {}).get("state") == "online"
                and all(map(is_ready, self.urls))
            )
        return False


def _kind(process):
    if process.name().endswith("-server"):
        return "snapshot" if psutil.Process(process.ppid()).name() == process.name() else "store"
    return "web" if "service.server.webserver" in process.cmdline() else process.name()
