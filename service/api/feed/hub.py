"""A web process's open feeds. It passes on to them what its listener hears."""

import logging
from contextlib import closing
from time import monotonic, sleep

from gevent.lock import Semaphore
from redis import RedisError

from events import keys
from events.entry import Entry
from service.api.feed import topics
from service.api.feed.broadcast import Broadcast
from service.api.feed.inbox import InboxOutlet
from service.api.feed.inbox_sender import InboxSender
from service.api.feed.listener import Listener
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
        self._listener = Listener(app.redis, {self._channels.renamed, self._channels.sign_out})
        self.inboxes = InboxSender(app, self._listener)

    def __len__(self) -> int:
        return len(self._outlets())

    def add(self, watcher: Watcher, audience: Audience | None, *, ended: bool) -> None:
        id = watcher.reader.match
        if id not in self._broadcasts:
            self._broadcasts[id] = Broadcast(self._app, id, self._confirming)
            self._listener.add(self._channels.of_match(id))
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
        next_beat = monotonic() + HEARTBEAT_SECONDS
        with closing(self._listener.listen()) as heard:
            for news in heard:
                if news:
                    self._hear(*news)
                if monotonic() >= next_beat:
                    next_beat = monotonic() + HEARTBEAT_SECONDS
                    self._beat()
                self._app.feeds.report()

    def _hear(self, channel: str, message: bytes | None) -> None:
        """With no message, whatever the channel might have told is looked up."""
        kind, _, id = channel.rpartition(":")
        if kind == self._channels.match:
            self._hear_of_match(id, message)
        elif kind == self._channels.player:
            self.inboxes.hear_of_player(id, (message or b"").decode())
        elif channel == self._channels.renamed:
            self._hear_of_rename((message or b"").decode())
        elif message:
            self._sign_out(message.decode())
        else:
            self._resume()

    def _hear_of_match(self, id: str, message: bytes | None) -> None:
        if message != keys.TOPICS:
            self.inboxes.hear_of_match(id)
        if not (broadcast := self._broadcasts.get(id)):
            return
        if message is None:
            broadcast.catch_up()
            broadcast.topics.refresh()
        elif message == keys.TOPICS:
            broadcast.topics.refresh()
        elif message == keys.REMOVED:
            broadcast.finish()
        else:
            broadcast.publish(Entry.parse(message))

    def _hear_of_rename(self, player: str) -> None:
        self._app.players.reset_name_cache(enabled=True)
        if player:
            for each in self._broadcasts.values():
                each.topics.refresh_name(player)

    def _sign_out(self, device: str) -> None:
        for outlet, caller in self._outlets().items():
            if caller and caller.device == device:
                outlet.finish()

    def _resume(self) -> None:
        """A device may have been signed out while the listener was away, or an entry lost."""
        for outlet, caller in self._outlets().items():
            self._check_device(outlet, caller)
        self._poll()

    def _beat(self) -> None:
        watched = map(self._channels.of_match, self._broadcasts)
        self._listener.keep_only({*watched, *self.inboxes.channels()})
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
            self._hear_of_match(id, keys.REMOVED)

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
