"""Opening a player's feed: the request sends what awaits them, then gives the hub its socket."""

from collections.abc import Iterator
from wsgiref.types import WSGIEnvironment

from service.api.feed.hub import Hub
from service.api.feed.inbox import Inbox, InboxOutlet
from service.api.feed.inbox_sender import load
from service.api.feed.outlet import handed_over
from service.api.feed.stream import SEND_TIMEOUT
from service.play import attention
from service.store.potager import Potager


def stream(app: Potager, hub: Hub, environ: WSGIEnvironment, inbox: Inbox) -> Iterator[bytes]:
    if socket := environ.get("gunicorn.socket"):
        socket.settimeout(SEND_TIMEOUT)
    player = inbox.caller.player
    app.feeds.count(player, +1)
    try:
        app.feeds.report()
        (ids,) = attention.matches_of(app, [player])
        # The response starts only now, so whatever its reader does next is news.
        yield b"".join(inbox.news(id, load(app, id)) for id in ids) + inbox.heartbeat
        if socket:
            chunked = environ["SERVER_PROTOCOL"] != "HTTP/1.0"
            hub.add_inbox(InboxOutlet(socket.fileno(), chunked, inbox, hub.inboxes.remove))
            raise handed_over()
    finally:
        app.feeds.count(player, -1)
