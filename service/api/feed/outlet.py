"""An open feed's socket, which is written to without ever waiting for it."""

import errno
import os
from collections.abc import Callable
from typing import Any

import gevent

READABLE = 1  # the event to wait for, as gevent's loop numbers it


class Outlet:
    """No queue and no greenlet: a reader that cannot keep up is dropped, and connects again."""

    __slots__ = ("_chunked", "_fd", "_hang_up", "_on_close")

    def __init__(self, fd: int, chunked: bool, on_close: Callable[[Any], None]) -> None:
        self._fd, self._chunked, self._on_close = os.dup(fd), chunked, on_close
        # A feed's client sends nothing, so a readable socket is one that it has closed.
        self._hang_up = gevent.get_hub().loop.io(self._fd, READABLE)
        self._hang_up.start(self.close)

    def send(self, data: bytes) -> None:
        if self._chunked:
            data = b"%x\r\n%b\r\n" % (len(data), data)
        try:
            sent = os.write(self._fd, data)
        except OSError:
            sent = -1
        if sent < len(data):
            self.close()

    def finish(self) -> None:
        self.send(b"")  # an empty chunk ends the response
        self.close()

    def close(self) -> None:
        if self._fd >= 0:
            self._hang_up.close()
            os.close(self._fd)
            self._fd = -1
            self._on_close(self)


def handed_over() -> OSError:
    """For a request to raise once an outlet has its own copy of the socket.

    Gunicorn takes it for a client that has gone, so closes its copy without ending the response.
    """
    return BrokenPipeError(errno.EPIPE, "The feed has gone to the hub.")
