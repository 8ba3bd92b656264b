"""gunicorn with gevent, on a listening socket.

It is run through `python -m gevent.monkey`, which patches before anything is imported. So the
app can be loaded before gunicorn forks, and its workers share the memory.
"""

import gc
import sys
from contextlib import suppress
from typing import Any

import gevent
from gunicorn.app.base import BaseApplication
from redis import RedisError

from service.ops import logs, metrics
from service.server.app import create_app
from service.settings import Settings
from service.store.batching import batching
from service.store.clocks import BEAT
from service.store.connection import connect
from service.wiring import build


class WebServer(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, fd: str) -> None:
        self._settings, self._fd = settings, fd
        super().__init__()

    def load_config(self) -> None:
        config = {
            "bind": f"fd://{self._fd}",
            "workers": self._settings.web_processes,
            "worker_class": "gevent",
            "worker_connections": 4000,
            "keepalive": 30,
            "graceful_timeout": 1,
            "loglevel": "warning",
            "forwarded_allow_ips": "",
            "control_socket_disable": True,
            "preload_app": True,
            "post_worker_init": self._start_chores,
            "pre_request": _close_after_feed,
            "on_starting": lambda arbiter: logs.adopt("gunicorn.error"),
        }
        for name, value in config.items():
            self.cfg.set(name, value)

    def load(self) -> object:
        self._potager = build(self._settings, batching(connect(self._settings)))
        self._app = create_app(self._potager)
        # Or the collector would write to every shared page, and so copy it.
        gc.freeze()
        # Cached histories are many small objects with no cycles: collecting often only pauses.
        gc.set_threshold(20_000)
        gevent.config.track_greenlet_tree = False  # or each new greenlet copies its maker's stack
        return self._app

    def _start_chores(self, worker: object) -> None:
        hub = self._app.extensions["hub"]
        greenlets: Any = gevent.get_hub()
        greenlets.print_exception = lambda context, kind, error, trace: logs.uncaught(error)
        self._potager.pacer.start()
        gevent.spawn(self._keep_beating)
        gevent.spawn(hub.run)
        gevent.spawn(metrics.keep_flushing, self._potager.redis, hub)

    def _keep_beating(self) -> None:
        while True:
            with suppress(RedisError):
                self._potager.clocks.beat()
            gevent.sleep(BEAT)


def _close_after_feed(worker: object, request: Any) -> None:
    # The hub ends a feed by closing it, so the client must not plan to reuse the connection.
    if request.path.endswith("/feed"):
        request.force_close()


if __name__ == "__main__":
    logs.configure("web")
    WebServer(Settings.read(), sys.argv[1]).run()
