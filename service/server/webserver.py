"""`python -m service.server.webserver FD`: gunicorn with gevent, on a listening socket."""

import gc
import sys
from contextlib import suppress
from typing import Any

from gunicorn.app.base import BaseApplication

from service.ops import logs
from service.settings import Settings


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
            "pre_request": _close_after_feed,
            "on_starting": lambda arbiter: logs.adopt("gunicorn.error"),
        }
        for name, value in config.items():
            self.cfg.set(name, value)

    def load(self) -> object:
        # Imported only now that gevent has patched the worker.
        import gevent
        from redis import RedisError

        from service.ops import metrics
        from service.server.app import create_app
        from service.store.batching import batching
        from service.store.clocks import BEAT
        from service.store.connection import connect
        from service.wiring import build

        potager = build(self._settings, batching(connect(self._settings)))
        app = create_app(potager)

        def keep_beating() -> None:
            while True:
                with suppress(RedisError):
                    potager.clocks.beat()
                gevent.sleep(BEAT)

        # Cached histories are many small objects with no cycles: collecting often only pauses.
        gc.freeze()
        gc.set_threshold(20_000)
        potager.pacer.start()
        gevent.spawn(keep_beating)
        gevent.spawn(app.extensions["hub"].run)
        gevent.spawn(metrics.keep_flushing, potager.redis, app.extensions["hub"])
        return app


def _close_after_feed(worker: object, request: Any) -> None:
    # The hub ends a feed by closing it, so the client must not plan to reuse the connection.
    if request.path.endswith("/feed"):
        request.force_close()


if __name__ == "__main__":
    logs.configure("web")
    WebServer(Settings.read(), sys.argv[1]).run()
