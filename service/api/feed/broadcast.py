"""Sending one match's entries to its watchers: in order, and with no gap."""

import logging
from collections import deque

import gevent
from gevent.lock import Semaphore
from redis import RedisError

from events.entry import Entry
from games.match import OPEN
from service.api.feed.messages import Audience, Messages
from service.api.feed.topic_sender import TopicSender
from service.api.feed.watcher import Watcher
from service.store.potager import Potager
from service.validation.problems import NoSuchMatch

RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


class Broadcast:
    """It sends from a greenlet of its own, so a match that waits for Redis holds up no other."""

    def __init__(self, app: Potager, id: str, confirming: Semaphore) -> None:
        self._app, self._id, self._confirming = app, id, confirming
        # A watcher has no fixed audience while the seats can still change.
        self.watchers: dict[Watcher, Audience | None] = {}
        self.topics = TopicSender(app, id, self.watchers)
        self.ended = False  # the match, whose seats may stay for its topics
        self._messages = Messages(app, id)
        self._published: deque[Entry] = deque()
        self._behind = self._sending = False

    def publish(self, entry: Entry) -> None:
        self._published.append(entry)
        self._wake()

    def catch_up(self) -> None:
        """Send whatever the log has that a watcher has not."""
        self._behind = True
        self._wake()

    def finish(self) -> None:
        for watcher in list(self.watchers):
            watcher.finish()

    def _wake(self) -> None:
        if not self._sending:
            self._sending = True
            gevent.spawn(self._keep_sending)

    def _keep_sending(self) -> None:
        while self.watchers and (self._published or self._behind):
            try:
                for entry in self._next_entries():
                    self._send(entry)
            except RedisError as error:
                logger.warning("A feed is waiting for Redis: %s", error, extra={"match": self._id})
                self._behind = True
                gevent.sleep(RETRY_SECONDS)
            except NoSuchMatch:
                self.finish()
            except Exception:
                logger.exception("A match's feeds failed.", extra={"match": self._id})
                for watcher in list(self.watchers):
                    watcher.close()
        self._sending = False

    def _next_entries(self) -> list[Entry]:
        if self._behind:
            self._behind = False
            self._published.clear()
            entries = self._app.log.read(self._id, min(each.seq for each in self.watchers) + 1)
        else:
            entries = [self._published.popleft()]
        if entries:
            # A feed cannot take an entry back, so it must not show one that a failover could lose.
            with self._confirming:
                self._app.log.confirm(self._id, entries[-1])
        return entries

    def _send(self, entry: Entry) -> None:
        encoded: dict[Audience, bytes] = {}
        ends_match = entry.events[-1]["type"] == "ended"
        for watcher, audience in self._audiences():
            if watcher.seq == entry.seq - 1:
                if audience not in encoded:
                    encoded[audience] = self._messages.encode(entry, audience)
                watcher.seq = entry.seq
                watcher.send(encoded[audience])
            if watcher.seq < entry.seq:
                self._behind = True
            elif ends_match and not watcher.reader.hears_topics(audience):
                watcher.finish()
        self.ended |= ends_match
        if ends_match or not entry.action:  # a move changes nobody's seat
            self.topics.refresh()

    def _audiences(self) -> list[tuple[Watcher, Audience]]:
        """Each watcher with its audience. One who may no longer watch is closed."""
        if all(self.watchers.values()):
            return list(self.watchers.items())  # type: ignore[arg-type]
        # Read after the entry, so that a deal never goes to someone who has left the seat.
        match, audiences = self._app.matches.load(self._id).match, []
        for watcher in list(self.watchers):
            if not (audience := watcher.reader.audience(match)):
                watcher.finish()
                continue
            audiences.append((watcher, audience))
            if match.status != OPEN:
                self.watchers[watcher] = audience
        return audiences
