"""Opening a feed: the request sends what has happened so far, then hands its socket to the hub."""

from collections.abc import Iterator
from wsgiref.types import WSGIEnvironment

from events.pausing import pausing
from games.match import OPEN
from service.api.feed import topics
from service.api.feed.hub import Hub
from service.api.feed.messages import HEARTBEAT, Messages
from service.api.feed.outlet import handed_over
from service.api.feed.watcher import Reader, Watcher
from service.store.potager import Potager
from service.validation.problems import NoSuchMatch

PAGE = 200
SEND_TIMEOUT = 30  # seconds for which a reader may stall before it is dropped


def stream(
    app: Potager, hub: Hub, environ: WSGIEnvironment, reader: Reader, after: int
) -> Iterator[bytes]:
    # The request's own job has ended by the time that its answer is sent.
    with app.pacer.job(lambda: reader.client):
        yield from _stream(app, hub, environ, reader, after)


def _stream(
    app: Potager, hub: Hub, environ: WSGIEnvironment, reader: Reader, after: int
) -> Iterator[bytes]:
    if socket := environ.get("gunicorn.socket"):
        socket.settimeout(SEND_TIMEOUT)
    messages = Messages(app, reader.match)
    app.feeds.count(reader.client, +1)
    try:
        app.feeds.report()
        yield HEARTBEAT
        seq, settled = 0, False
        while True:
            # The seat is looked up again for each page, as it can change until the first deal.
            if after >= seq or not settled:
                match = app.matches.load(reader.match).match
                audience, settled = reader.audience(match), match.status != OPEN
                seq, ended = match.seq, match.ended
            if not audience:
                return
            if after >= seq:
                break
            entries = app.log.read(reader.match, after + 1, seq, PAGE)
            if not entries or (reader.caller and not app.players.is_signed_in(reader.caller)):
                return
            app.log.confirm(reader.match, entries[-1])
            for entry in pausing(entries):
                yield messages.encode(entry, audience)
            after = entries[-1].seq

        told = None
        if reader.hears_topics(audience):
            # A long chat is more than the hub, which never waits for a socket, could write.
            told = topics.read(app, reader.match)
            if not told.are_for(app, reader.caller):
                return
            if events := told.since(None, reader.topics):
                yield events
        elif ended:
            return

        if socket:
            chunked = environ["SERVER_PROTOCOL"] != "HTTP/1.0"
            watcher = Watcher(socket.fileno(), chunked, reader, after, hub.remove)
            watcher.told = told
            hub.add(watcher, audience if settled else None, ended=ended)
            raise handed_over()
    except NoSuchMatch:  # it was removed while its entries were being sent
        return
    finally:
        app.feeds.count(reader.client, -1)
