"""Keeping one match's seats up to date on its chat and its rematch."""

import logging
from collections.abc import Mapping

import gevent
from redis import RedisError

from service.api.feed import topics
from service.api.feed.messages import Audience
from service.api.feed.watcher import Watcher
from service.store.potager import Potager
from service.validation.problems import NoSuchMatch

RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


class TopicSender:
    """It sends from a greenlet of its own, so no entry waits for it."""

    def __init__(self, app: Potager, id: str, watchers: Mapping[Watcher, Audience | None]) -> None:
        self._app, self._id, self._watchers = app, id, watchers
        self.stamp: object = None  # of what was last sent
        self._outdated = self._sending = False

    @property
    def listeners(self) -> list[Watcher]:
        """Those who have asked for a topic, and who have a seat or may yet take one."""
        return [
            watcher
            for watcher, audience in self._watchers.items()
            if watcher.reader.topics and (not audience or audience.is_seat)
        ]

    def refresh(self) -> None:
        self._outdated = True
        if not self._sending:
            self._sending = True
            gevent.spawn(self._keep_sending)

    def refresh_name(self, player: str) -> None:
        """A player has been renamed or deleted."""
        if self._sending or any(each.told and each.told.mention(player) for each in self.listeners):
            self.refresh()

    def _keep_sending(self) -> None:
        while self._outdated and (listeners := self.listeners):
            self._outdated = False
            try:
                self._send(listeners)
            except RedisError as error:
                logger.warning("A chat is waiting for Redis: %s", error, extra={"match": self._id})
                self._outdated = True
                gevent.sleep(RETRY_SECONDS)
            except NoSuchMatch:
                for watcher in listeners:
                    watcher.finish()
            except Exception:
                logger.exception("A match's chat failed.", extra={"match": self._id})
                for watcher in listeners:
                    watcher.close()
        self._sending = False

    def _send(self, listeners: list[Watcher]) -> None:
        (self.stamp,) = topics.stamps(self._app, [self._id])
        now = topics.read(self._app, self._id)
        for watcher in listeners:
            caller = watcher.reader.caller
            if not (caller and now.are_for(self._app, caller)):
                watcher.told = None
                continue
            own = now.without(self._app.blocks.of(caller.player))
            if events := own.since(watcher.told, watcher.reader.topics):
                watcher.send(events)
            watcher.told = own
