"""One open feed: a socket that is written to without ever waiting for it."""

import os
from collections.abc import Callable
from typing import NamedTuple

import gevent

from games.match import Match
from service.api.feed.messages import Audience
from service.api.feed.topics import Topics
from service.play import access
from service.store.players import Caller

READABLE = 1  # the event to wait for, as gevent's loop numbers it


class Reader(NamedTuple):
    """Who has asked for which feed."""

    match: str
    caller: Caller | None
    client: str  # whose limit of open feeds it counts against
    extras: frozenset[str]
    language: str
    topics: frozenset[str] = frozenset()
    shares_tournament: bool = False  # with a private match, as the feed opened

    def audience(self, match: Match) -> Audience | None:
        """None if this reader may not watch the match as it now stands."""
        player = self.caller.player if self.caller else None
        if not (self.shares_tournament or access.may_watch(match, player)):
            return None
        return Audience(access.own_eyes(match, player), self.extras, self.language)

    def hears_topics(self, audience: Audience | None) -> bool:
        """Such a reader's feed stays open after the match's last entry."""
        return bool(self.topics and audience and audience.is_seat)


class Watcher:
    """No queue and no greenlet: a reader that cannot keep up is dropped, and resumes by id."""

    __slots__ = ("_chunked", "_fd", "_hang_up", "_on_close", "reader", "seq", "told")

    def __init__(
        self,
        fd: int,
        chunked: bool,
        reader: Reader,
        seq: int,
        on_close: Callable[["Watcher"], None],
    ) -> None:
        self._fd, self._chunked, self._on_close = os.dup(fd), chunked, on_close
        self.reader, self.seq = reader, seq
        self.told: Topics | None = None  # what it was last sent, for as long as it has a seat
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
