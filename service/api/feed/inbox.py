"""A player's own feed: what it has been told of each match, and so what is news to it."""

from collections import deque
from collections.abc import Callable

import orjson

from games.match import Match
from service.api.feed.messages import HEARTBEAT
from service.api.feed.outlet import Outlet
from service.play.attention import CHALLENGE, ENDED, STOOD_IN, TURN, WAITING, Call, call_on
from service.store.players import Caller

PULSE = "heartbeat"  # as a message, since a page cannot see a comment line
EXTRA_TYPES = (STOOD_IN, WAITING, PULSE)
REMEMBERED_ENDS = 200


class Inbox:
    def __init__(self, caller: Caller, extra_types: frozenset[str]) -> None:
        self.caller, self._types = caller, extra_types | {TURN, CHALLENGE, ENDED}
        self.heartbeat = _message(type=PULSE) if PULSE in extra_types else HEARTBEAT
        self.told: dict[str, Call] = {}  # by match, for as long as it may want something
        # A list may lag behind a match's end, which must not then be told twice.
        self._ended: deque[str] = deque(maxlen=REMEMBERED_ENDS)

    def news(self, id: str, match: Match | None) -> bytes:
        """The message that brings the reader up to date on a match, which is None if it is gone."""
        if id in self._ended:
            return b""
        before, now = self.told.pop(id, None), match and call_on(match, self.caller.player)
        if before and not match:
            now = Call(ENDED)
        if now and now.type == ENDED:
            self._ended.append(id)
        elif now:
            self.told[id] = now
        if now == before:
            return b""
        # One who no longer has a part in a match learns nothing more of it.
        type = now.type if now else WAITING
        return _message(type=type, match=id) if type in self._types else b""


class InboxOutlet(Outlet):
    __slots__ = ("inbox",)

    def __init__(
        self, fd: int, chunked: bool, inbox: Inbox, on_close: Callable[["InboxOutlet"], None]
    ) -> None:
        super().__init__(fd, chunked, on_close)
        self.inbox = inbox


def _message(**data: str) -> bytes:
    return b"data: %b\n\n" % orjson.dumps(data)
