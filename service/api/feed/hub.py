"""A web process's one listener to Redis. It passes what it hears on to the open feeds."""

import logging
from threading import Semaphore
from time import monotonic, sleep

from redis import RedisError

from events import keys
from events.entry import Entry
from service.api.feed import topics
from service.api.feed.broadcast import Broadcast
from service.api.feed.inbox import InboxOutlet
from service.api.feed.inbox_sender import InboxSender
from service.api.feed.messages import HEARTBEAT, Audience
from service.api.feed.outlet import Outlet
from service.api.feed.watcher import Watcher
from service.store.players import Caller
from service.store.potager import Potager

HEARTBEAT_SECONDS = 10
MOST_CONFIRMING = 32  # each wait for the replicas holds a connection, and requests need some too

logger = logging.getLogger(__name__)


class Hub:
    def __init__(self, app: Potager) -> None:
        self._app, self._channels = app, keys.channels(app.redis)
        self._broadcasts: dict[str, Broadcast] = {}
        self._confirming = Semaphore(MOST_CONFIRMING)
        self.inboxes = InboxSender(app)

    def __len__(self) -> int:
        return len(self._outlets())

    def add(self, watcher: Watcher, audience: Audience | None, *, ended: bool) -> None:
        id = watcher.reader.match
        if id not in self._broadcasts:
            self._broadcasts[id] = Broadcast(self._app, id, self._confirming)
        broadcast = self._broadcasts[id]
        broadcast.watchers[watcher], broadcast.ended = audience, ended
        self._app.feeds.count(watcher.reader.client, +1)
        # An entry, a message or a sign-out may have been published just before it was added.
        broadcast.catch_up()
        if watcher.reader.topics:
            broadcast.topics.refresh()
        self._admit(watcher, watcher.reader.caller)

    def add_inbox(self, outlet: InboxOutlet) -> None:
        self.inboxes.add(outlet)
        self._admit(outlet, outlet.inbox.caller)

    def _admit(self, outlet: Outlet, caller: Caller | None) -> None:
        try:
            self._check_device(outlet, caller)
        except RedisError:
            outlet.close()

    def remove(self, watcher: Watcher) -> None:
        watchers = self._broadcasts[watcher.reader.match].watchers
        del watchers[watcher]
        self._app.feeds.count(watcher.reader.client, -1)
        if not watchers:
            del self._broadcasts[watcher.reader.match]

    def run(self) -> None:
        while True:
            try:
                self._listen()
            except RedisError as error:
                logger.warning("The feeds are waiting for Redis: %s", error)
            except Exception:
                logger.exception("Closing all feeds, whose readers will resume.")
                for outlet in self._outlets():
                    outlet.close()
            self._app.players.reset_name_cache(enabled=False)
            sleep(0.5)

    def _listen(self) -> None:
        channels = self._channels
        with self._app.redis.pubsub() as pubsub:
            pubsub.subscribe(
                channels.entries,
                channels.topics,
                channels.renamed,
                channels.sign_out,
                channels.removed,
            )
            last_heard = last_beat = monotonic()
            # A connection to a machine that has gone is silent, not closed.
            while monotonic() - last_heard < 2 * HEARTBEAT_SECONDS:
                if news := pubsub.get_message(timeout=1):
                    last_heard = monotonic()
                    if news["type"] == "message":
                        self._hear(news["channel"].decode(), news["data"])
                    elif news["type"] == "subscribe" and news["data"] == len(pubsub.channels):
                        self._resume()
                if monotonic() - last_beat >= HEARTBEAT_SECONDS:
                    last_beat = monotonic()
                    pubsub.ping()
                    self._beat()
                self._app.feeds.report()

    def _hear(self, channel: str, data: bytes) -> None:
        if channel == self._channels.entries:
            id, _, raw = data.partition(b" ")
            if broadcast := self._broadcasts.get(id.decode()):
                broadcast.publish(Entry.parse(raw))
            self.inboxes.hear(id.decode(), raw)
        elif channel == self._channels.topics:
            if broadcast := self._broadcasts.get(data.decode()):
                broadcast.topics.refresh()
        elif channel == self._channels.renamed:
            self._app.players.reset_name_cache(enabled=True)
            for each in self._broadcasts.values():
                each.topics.refresh_name(data.decode())
        elif channel == self._channels.removed:
            self._end_feeds(data.decode())
        else:
            for outlet, caller in self._outlets().items():
                if caller and caller.device == data.decode():
                    outlet.finish()

    def _resume(self) -> None:
        """Redis keeps no messages for a listener that was away, so check what may have changed."""
        self._app.players.reset_name_cache(enabled=True)
        for outlet, caller in self._outlets().items():
            self._check_device(outlet, caller)
        self._poll()
        self.inboxes.poll(everything=True)
        for broadcast in self._broadcasts.values():
            broadcast.topics.refresh()

    def _beat(self) -> None:
        for watcher in self._everyone():
            watcher.send(topics.HEARTBEAT_EVENT if watcher.told else HEARTBEAT)
        for outlet in self.inboxes:
            outlet.send(outlet.inbox.heartbeat)
        self._poll()
        self._poll_topics()
        self.inboxes.poll()
        self._app.feeds.report(everyone=True)

    def _poll(self) -> None:
        """Compare what was sent with each log's length, in case a published entry was lost."""
        broadcasts = dict(self._broadcasts)
        sent = [{watcher: watcher.seq for watcher in each.watchers} for each in broadcasts.values()]
        lengths = self._app.log.lengths(list(broadcasts))  # 0 for a log that has been packed
        for broadcast, seqs, length in zip(broadcasts.values(), sent, lengths, strict=True):
            for watcher, seq in seqs.items():
                if 0 < length < seq:  # it was sent an entry that a failover has since lost
                    watcher.finish()
            if not broadcast.ended and not 0 < length <= min(seqs.values()):
                broadcast.catch_up()
        streamless = [id for id, length in zip(broadcasts, lengths, strict=True) if not length]
        for id in self._app.log.removed(streamless):
            self._end_feeds(id)

    def _end_feeds(self, id: str) -> None:
        """Of a match that has been removed."""
        if broadcast := self._broadcasts.get(id):
            broadcast.finish()
        self.inboxes.hear(id, b"")

    def _poll_topics(self) -> None:
        """Finds a change whose publication was lost, and an offer that has lapsed."""
        senders = {
            id: each.topics for id, each in self._broadcasts.items() if each.topics.listeners
        }
        stamps = topics.stamps(self._app, list(senders))
        for sender, stamp in zip(senders.values(), stamps, strict=True):
            if stamp != sender.stamp:
                sender.refresh()

    def _check_device(self, outlet: Outlet, caller: Caller | None) -> None:
        if caller and not self._app.players.is_signed_in(caller):
            outlet.finish()

    def _outlets(self) -> dict[Outlet, Caller | None]:
        """Every open feed of either kind, with who is reading it."""
        callers: dict[Outlet, Caller | None] = {each: each.inbox.caller for each in self.inboxes}
        return callers | {watcher: watcher.reader.caller for watcher in self._everyone()}

    def _everyone(self) -> list[Watcher]:
        return [watcher for each in self._broadcasts.values() for watcher in each.watchers]
