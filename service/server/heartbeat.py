"""Telling the clocks that the service is up.

It is done from a thread of its own, so that a web process that is only busy goes on saying so.
"""

from contextlib import suppress
from time import monotonic

import gevent
from redis import RedisError

from service.settings import Settings
from service.store.clocks import BEAT, Clocks
from service.store.connection import connect

HUNG_SECONDS = 10  # a process that has served nobody for so long is not up


class Heartbeat:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._served_at = settings, monotonic()

    def start(self) -> None:
        gevent.spawn(self._keep_serving)
        gevent.get_hub().threadpool.spawn(self._keep_beating)

    def _keep_serving(self) -> None:
        while True:
            self._served_at = monotonic()
            gevent.sleep(BEAT)

    def _keep_beating(self) -> None:
        clocks = None
        while True:
            with suppress(RedisError):
                # Made here, since gevent's sockets belong to one thread.
                clocks = clocks or Clocks(connect(self._settings))
                if monotonic() - self._served_at < HUNG_SECONDS:
                    clocks.beat()
            gevent.sleep(BEAT)
