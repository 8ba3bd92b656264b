"""Opening a feed: the request sends what has happened so far, then hands its socket to the hub."""

import errno
from collections.abc import Iterator
from wsgiref.types import WSGIEnvironment

from games.match import OPEN
from service import access
from service.feed.hub import Hub
from service.feed.watcher import HEARTBEAT, Watcher, message
from service.players import Caller
from service.wiring import Potager

PAGE = 200
PATIENCE = 30  # seconds for which a page may wait on a reader that has stalled


def stream(
    app: Potager, hub: Hub, environ: WSGIEnvironment, id: str, caller: Caller | None, after: int
) -> Iterator[bytes]:
    player = caller.player if caller else None
    if socket := environ.get("gunicorn.socket"):
        socket.settimeout(PATIENCE)
    yield HEARTBEAT
    while True:
        # The seat is looked up again for each page, as it can change until the first deal.
        history = app.matches.load(id)
        match, seq = history.match, history.seq
        viewer, seated_for_good = access.own_eyes(match, player), match.status != OPEN
        if not access.may_watch(match, player) or (match.ended and after >= seq):
            return
        if after >= seq:
            break
        entries = app.log.read(id, after + 1, seq, PAGE)
        if not entries or (caller and not app.players.is_signed_in(caller)):
            return
        yield b"".join(message(entry, viewer) for entry in entries)
        after = entries[-1].seq

    if socket:
        chunked = environ["SERVER_PROTOCOL"] != "HTTP/1.0"
        watcher = Watcher(socket.fileno(), chunked, id, after, caller, hub.remove)
        hub.add(watcher, viewer if seated_for_good else None)
        # The hub has its own copy of the socket. This makes gunicorn let go without a last chunk.
        raise BrokenPipeError(errno.EPIPE, "The feed has gone to the hub.")
