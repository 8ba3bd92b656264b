"""Loading a tournament, and the one way to change it. It goes just as for a match."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from time import time
from typing import Any, get_args

from cachetools import LRUCache
from redis import Redis

from events import keys
from events.entry import Entry, seconds
from events.log import Log
from games.catalog import GAMES
from service.store.matches import now
from service.store.repository import Repository
from service.validation.problems import NoSuchTournament
from tournaments.tournament import Created, Event, Tournament

CACHED = 200
PUBLIC = "public"  # the list of public tournaments; any other list is a player's

Command = Callable[[Tournament], Sequence[Event]]

_KINDS = {kind.__name__.lower(): kind for kind in (Created, *get_args(Event))}


class Loaded:
    """A tournament folded up to its `last` entry. A process's requests share it."""

    def __init__(self, id: str, first: Entry) -> None:
        created, *events = _events(first)
        self.id, self.last = id, first
        self.state: Tournament = created.tournament()
        for event in events:
            event.apply(self.state)

    def add(self, entry: Entry) -> None:
        if entry.seq == self.last.seq + 1:
            for event in _events(entry):
                event.apply(self.state)
            self.last = entry


class Tournaments(Repository):
    def __init__(self, redis: Redis, replicas: int = 0) -> None:
        super().__init__(redis, replicas)
        self.log = Log(redis, replicas, prefix="tournament-")
        self._cache: LRUCache[str, Loaded] = LRUCache(CACHED)

    def load(self, id: str) -> Loaded:
        loaded = self._cache.get(id)
        known = loaded.last if loaded else None
        newer = self.log.read(id, known.seq) if known else []
        # After a restore the log may not be the one that was cached.
        if not (loaded and newer and newer[0] == known):
            newer = self.log.read(id) if id.isascii() and id.isalnum() else []
            if not newer:
                raise NoSuchTournament()
            loaded = self._cache[id] = Loaded(id, newer[0])
        for entry in newer[1:]:
            loaded.add(entry)
        if loaded.state.terms.game not in GAMES:
            raise NoSuchTournament()
        return loaded

    def create(self, id: str, name: str, created: Created) -> Loaded:
        state = created.tournament()
        with self._writing(_name(id)) as redis:
            redis.set(_name(id), name)
        self.list_in(id, state.organiser, *[PUBLIC] * (state.terms.visibility == "public"))
        starts_at = state.terms.starts_at
        work = {"tournament": seconds(starts_at)} if starts_at else {}
        if not self.log.append(id, None, [_entry(1, [created])], work):
            raise RuntimeError("A new tournament's id was taken.")
        return self.load(id)

    def run(self, id: str, command: Command) -> Loaded:
        """Every entry asks for the task that does whatever the tournament then needs."""
        while True:
            loaded = self.load(id)
            last, events = loaded.last, command(loaded.state)
            if not events:
                self.log.confirm(id, last)  # an earlier try may not have reached the replicas
                return loaded
            entry = _entry(last.seq + 1, events)
            if self.log.append(id, last, [entry], {"tournament": time()}):
                loaded.add(entry)
                return loaded

    def names(self, ids: Sequence[str]) -> list[str]:
        pipeline = self._redis.pipeline(transaction=False)
        for id in ids:
            pipeline.get(_name(id))
        return [(name or b"").decode() for name in pipeline.execute()]

    def list_in(self, id: str, *lists: str) -> None:
        """Call before the change that puts it there. Readers check each id against its log."""
        for name in lists:
            with self._writing(_list(name)) as redis:
                redis.zadd(_list(name), {id: time()}, nx=True)

    def listed(self, name: str, most: int = 0) -> Iterator[Loaded]:
        """Latest first."""
        ids: Any = self._redis.zrevrange(_list(name), 0, most - 1)
        for id in ids:
            try:
                yield self.load(id.decode())
            except NoSuchTournament:
                continue

    def forget(self, player: str) -> None:
        with self._writing(_list(player)) as redis:
            redis.delete(_list(player))


def _name(id: str) -> str:
    return keys.of("tournament-name", id)


def _list(name: str) -> str:
    return keys.of("tournaments", name)


def _entry(seq: int, events: Sequence[Created | Event]) -> Entry:
    stored = [{"type": type(event).__name__.lower(), **asdict(event)} for event in events]
    return Entry.new(seq=seq, at=now(), base=1, seat=None, asked=None, action=None, events=stored)


def _events(entry: Entry) -> Iterator[Any]:
    for stored in entry.events:
        fields = dict(stored)
        yield _KINDS[fields.pop("type")](**fields)
