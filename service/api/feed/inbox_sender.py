"""Keeping a web process's inboxes up to date."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass, field

import gevent
from redis import RedisError

from events import keys
from games.match import Match
from service.api.feed.inbox import InboxOutlet
from service.api.feed.listener import Listener
from service.play import attention
from service.store.potager import Potager
from service.validation.problems import NoSuchMatch

RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


@dataclass
class Followed:
    """A match in which a player with an open feed has a part."""

    outlets: set[InboxOutlet] = field(default_factory=set)
    seq: int = 0  # at which it was last read


class InboxSender:
    """A publication only marks a match as changed. It is read in a greenlet that no move waits for.

    So entries that come together share one reading, and the next makes up for one that was lost.
    """

    def __init__(self, app: Potager, listener: Listener) -> None:
        self._app, self._listener, self._channels = app, listener, keys.channels(app.redis)
        self._by_player: dict[str, set[InboxOutlet]] = {}
        self._followed: dict[str, Followed] = {}
        self._changed: dict[str, None] = {}  # matches, in the order in which they changed
        self._came_or_went: set[str] = set()
        self._sending = False

    def __iter__(self) -> Iterator[InboxOutlet]:
        return iter([outlet for outlets in self._by_player.values() for outlet in outlets])

    def add(self, outlet: InboxOutlet) -> None:
        player = outlet.inbox.caller.player
        self._by_player.setdefault(player, set()).add(outlet)
        self._app.feeds.count(player, +1)
        self._listener.add(self._channels.of_player(player))
        # Any of them may have changed just before it was added, and so may the list of them.
        for id in outlet.inbox.told:
            self._follow(id, outlet)
        self._came_or_went.add(player)
        self._wake()

    def remove(self, outlet: InboxOutlet) -> None:
        """Does no I/O, since a socket's callback calls it. Its matches let go of it when polled."""
        player = outlet.inbox.caller.player
        self._by_player[player].remove(outlet)
        self._app.feeds.count(player, -1)
        if not self._by_player[player]:
            del self._by_player[player]
        self._came_or_went.add(player)
        self._wake()

    def channels(self) -> Iterator[str]:
        yield from map(self._channels.of_player, self._by_player)
        yield from map(self._channels.of_match, self._followed)

    def hear_of_match(self, id: str) -> None:
        if id in self._followed:
            self._mark(id)

    def hear_of_player(self, player: str, match: str) -> None:
        """They have been given a part in this match or, with none named, perhaps in any."""
        if match:
            for outlet in self._by_player.get(player, ()):
                self._follow(match, outlet)
        else:
            self._came_or_went.add(player)
            self._wake()

    def poll(self) -> None:
        """Finds the entries and the new matches whose publication was lost."""
        for id in list(self._followed):
            self._unfollow(id, {each for each in self._followed[id].outlets if not self._has(each)})
        followed = dict(self._followed)
        lengths = self._app.log.lengths(list(followed))
        for (id, each), length in zip(followed.items(), lengths, strict=True):
            if length != each.seq:
                self._mark(id)
        self._take_stock(list(self._by_player))

    def _take_stock(self, players: list[str]) -> None:
        """Follow all of these players' matches, and say which of the programs are online."""
        here = [player for player in players if player in self._by_player]
        for player, ids in zip(here, attention.matches_of(self._app, here), strict=True):
            for outlet in self._by_player.get(player, ()):
                for id in ids:
                    self._follow(id, outlet)
        programs = self._app.players.programs(players)
        online = programs & self._by_player.keys()
        self._app.presence.report(here=online, gone=programs - online)

    def _has(self, outlet: InboxOutlet) -> bool:
        return outlet in self._by_player.get(outlet.inbox.caller.player, ())

    def _follow(self, id: str, outlet: InboxOutlet) -> None:
        outlets = self._followed.setdefault(id, Followed()).outlets
        if outlet not in outlets:
            outlets.add(outlet)
            self._listener.add(self._channels.of_match(id))
            self._mark(id)

    def _unfollow(self, id: str, outlets: set[InboxOutlet]) -> None:
        self._followed[id].outlets -= outlets
        if not self._followed[id].outlets:
            del self._followed[id]

    def _mark(self, id: str) -> None:
        self._changed[id] = None
        self._wake()

    def _wake(self) -> None:
        if not self._sending:
            self._sending = True
            gevent.spawn(self._keep_sending)

    def _keep_sending(self) -> None:
        """What fails is not tried again here, since the next poll finds it."""
        while self._changed or self._came_or_went:
            try:
                if self._came_or_went:
                    players, self._came_or_went = self._came_or_went, set()
                    self._take_stock(list(players))
                else:
                    del self._changed[id := next(iter(self._changed))]
                    self._send(id)
            except RedisError as error:
                logger.warning("The players' feeds are waiting for Redis: %s", error)
                gevent.sleep(RETRY_SECONDS)
            except Exception:
                logger.exception("A player's feed missed a change.")
        self._sending = False

    def _send(self, id: str) -> None:
        # Taken before the read: an outlet that comes during it may know of a later entry.
        outlets = set(self._followed[id].outlets) if id in self._followed else set()
        match = load(self._app, id) if outlets else None
        if id not in self._followed:
            return
        self._followed[id].seq = match.seq if match else 0
        for outlet in filter(self._has, outlets):
            if news := outlet.inbox.news(id, match):
                outlet.send(news)
        if id not in self._changed:  # or a seat may have been taken since the read
            self._unfollow(id, {each for each in outlets if id not in each.inbox.told})


def load(app: Potager, id: str) -> Match | None:
    """None if the match has been removed, or its game has."""
    try:
        return app.matches.load(id).match
    except NoSuchMatch:
        return None
