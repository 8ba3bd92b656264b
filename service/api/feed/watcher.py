"""One open feed of a match."""

from collections.abc import Callable
from typing import NamedTuple

from games.match import Match
from service.api.feed.messages import Audience
from service.api.feed.outlet import Outlet
from service.api.feed.topics import Topics
from service.play import access
from service.store.players import Caller


class Reader(NamedTuple):
    """Who has asked for which feed."""

    match: str
    caller: Caller | None
    client: str  # whose limit of open feeds it counts against
    extras: frozenset[str]
    language: str
    topics: frozenset[str] = frozenset()

    def audience(self, match: Match) -> Audience | None:
        """None if this reader may not watch the match as it now stands."""
        player = self.caller.player if self.caller else None
        if not access.may_watch(match, player):
            return None
        return Audience(access.own_eyes(match, player), self.extras, self.language)

    def hears_topics(self, audience: Audience | None) -> bool:
        """Such a reader's feed stays open after the match's last entry."""
        return bool(self.topics and audience and audience.is_seat)


class Watcher(Outlet):
    """One who is dropped resumes by id."""

    __slots__ = ("reader", "seq", "told")

    def __init__(
        self,
        fd: int,
        chunked: bool,
        reader: Reader,
        seq: int,
        on_close: Callable[["Watcher"], None],
    ) -> None:
        super().__init__(fd, chunked, on_close)
        self.reader, self.seq = reader, seq
        self.told: Topics | None = None  # what it was last sent, for as long as it has a seat
