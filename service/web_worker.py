"""gunicorn's gevent worker, with a shorter loop for the two requests that make up play.

The loop takes only a small, well-formed move or view on a connection that is kept open, and calls
the same application. Any other bytes go back to gunicorn, which also words their refusal.
"""

import re
import sys
from functools import lru_cache
from io import BytesIO
from socket import socket
from time import time
from typing import Any
from wsgiref.handlers import format_date_time
from wsgiref.types import WSGIApplication, WSGIEnvironment

from gunicorn.workers.ggevent import GeventWorker
from gunicorn_h1c import IncompleteError, ParseError, parse_to_wsgi_environ

PLAY = re.compile(
    rb"(GET /api/v1/matches/\w+(\?[\w=&]*)?|POST /api/v1/matches/\w+/actions) HTTP/1\.1\r\n"
)
LENGTH_DIGITS = 3
UNUSUAL = frozenset(("HTTP_TRANSFER_ENCODING", "HTTP_EXPECT", "HTTP_UPGRADE"))
CONSTANT = {
    "SCRIPT_NAME": "",
    "wsgi.version": (1, 0),
    "wsgi.errors": sys.stderr,
    "wsgi.multithread": True,
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}

_date = lru_cache(maxsize=1)(format_date_time)


class Worker(GeventWorker):  # type: ignore[misc]
    def handle_request(self, server: Any, request: Any, client: socket, peer: Any) -> None:
        super().handle_request(server, request, client, peer)
        # With some of the body unread, only gunicorn knows where the next request starts.
        if getattr(request.body.reader, "length", None) == 0:
            client.settimeout(self.cfg.keepalive)
            try:
                rest = self._serve_play(server, client, peer, request.unreader.take_buffered())
            except TimeoutError:
                raise StopIteration from None
            client.settimeout(None)
            request.unreader.unread(rest)

    def _serve_play(self, server: Any, client: socket, peer: Any, data: bytes) -> bytes:
        """Answer requests until one is not ours. Returns what has been read of that one."""
        while self.alive:
            data = data or _receive(client)
            environ = _read(data, server, peer)
            if environ is None:
                break
            start = environ["_consumed"]
            end = start + int(environ.get("CONTENT_LENGTH", 0))
            while len(data) < end:
                data += _receive(client)
            environ["wsgi.input"], data = BytesIO(data[start:end]), data[end:]
            response = _respond(self.wsgi, environ)
            if unsent := response[client.send(response) :]:  # `sendall` costs more
                client.sendall(unsent)
        return data


def _receive(client: socket) -> bytes:
    if data := client.recv(8192):
        return data
    raise StopIteration  # gunicorn's word for closing a connection


def _read(data: bytes, server: Any, peer: Any) -> WSGIEnvironment | None:
    if not PLAY.match(data):
        return None
    try:
        environ: WSGIEnvironment = parse_to_wsgi_environ(data, server, peer)
    except (IncompleteError, ParseError):
        return None
    stays_open = environ.get("HTTP_CONNECTION", "keep-alive").lower() == "keep-alive"
    small = len(environ.get("CONTENT_LENGTH", "")) <= LENGTH_DIGITS
    return environ | CONSTANT if stays_open and small and UNUSUAL.isdisjoint(environ) else None


def _respond(app: WSGIApplication, environ: WSGIEnvironment) -> bytes:
    """These routes never stream, and always give their length."""
    head: list[str] = []

    def start_response(status: str, headers: list[tuple[str, str]], *_: object) -> Any:
        head[:] = f"HTTP/1.1 {status}", f"Date: {_date(int(time()))}", *map(": ".join, headers)

    body = b"".join(app(environ, start_response))
    return "\r\n".join(head).encode("latin-1") + b"\r\n\r\n" + body
