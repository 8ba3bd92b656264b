"""Loading a match, and the one way to change it: decide, append, and on a conflict try again."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from time import time

from cachetools import TTLCache
from redis import RedisError

from events.drafting import Command, Draft, draft
from events.entry import iso
from events.log import Log
from games.contract import SERVICE
from games.match import Match
from projections.directory import Directory
from projections.history import History, replay
from projections.recalling import with_past
from service.store import round_length
from service.store.pacer import Pacer
from service.validation.problems import NoSuchMatch

CATCH_UP = 50  # a cached history that is this many entries behind is read afresh
# A shared history is folded with no pause, so a longer one is read for each request instead.
LONGEST_SHARED = 5000  # entries
IDLE_SECONDS = 15  # or the cache would always be full, mostly of matches that are over

WorkDue = Callable[[Draft], Mapping[str, float]]


def now() -> str:
    return iso(time())


def new_id() -> str:
    return secrets.token_hex(8)


def new_seed() -> str:
    return secrets.token_hex(32)


class Matches:
    """A process's requests share each cached history.

    So while one request waits for Redis, another may add entries to the history that it holds.
    """

    def __init__(
        self, log: Log, directory: Directory, work_due: WorkDue, pacer: Pacer, cache_bytes: int
    ) -> None:
        self._log, self._directory, self._work_due, self._pacer = log, directory, work_due, pacer
        self._cache: TTLCache[str, History] = TTLCache(
            cache_bytes, IDLE_SECONDS, getsizeof=lambda history: history.size
        )

    def load(self, id: str) -> History:
        history = self._cache.get(id)
        if history is None or not self._catch_up(history):
            history = self.at(id, None)
        self._keep(history)
        return history

    def at(self, id: str, seq: int | None) -> History:
        with self._pacer.job(lambda: id):  # what a feed reads is charged to the match
            history = replay(self._log, id, seq) if id.isascii() and id.isalnum() else None
            if history is None:
                raise NoSuchMatch()
            history.known_to(SERVICE)  # now, since the fold of a shared history cannot pause
        return history

    def _keep(self, history: History) -> None:
        """Cache it at its present size, unless it would push out most of the others."""
        if len(history.entries) <= LONGEST_SHARED and history.size <= self._cache.maxsize / 2:
            history.is_shared = True
            self._cache[history.id] = history
        else:
            self._cache.pop(history.id, None)

    def _catch_up(self, history: History) -> bool:
        """Add the entries that are new. False if the history must be read afresh instead."""
        known = history.last
        entries = self._log.read(history.id, known.seq, limit=CATCH_UP)
        # After a restore the log may not be the one that was cached.
        if not 0 < len(entries) < CATCH_UP or entries[0].raw != known.raw:
            return False
        for entry in entries:
            history.add(entry)
        return True

    def create(self, command: Command) -> History:
        history, first = History(new_id()), draft(Match(), None, now(), command)
        if not (first and self._append(history, first)):
            raise RuntimeError("A new match's id was taken.")
        self._keep(history)
        return history

    def create_once(self, id: str, command: Command) -> None:
        """For a match whose id was settled beforehand, so that a repeated task makes no second."""

        def first_entry(history: History) -> Draft | None:
            return None if history.seq else draft(Match(), None, now(), command)

        if not self._log.last(id) and not self._log.removed([id]):
            self.change(History(id), first_entry)

    def run(self, history: History, command: Command) -> History:
        return self.change(history, lambda h: draft(h.match, h.last, now(), command))

    def change(self, history: History, decide: Callable[[History], Draft | None]) -> History:
        """The match just after the entry that `decide` drafts, or as it stands if there is none."""
        while drafted := decide(history):
            if after := self._append(history, drafted):
                return after
            history = self.load(history.id)
        return history

    def _append(self, history: History, drafted: Draft) -> History | None:
        """The match just after this entry and any past that it brings, or None if refused."""
        round_length.check(history, drafted)
        drafts = with_past(history, drafted)
        entries = [each.entry for each in drafts]
        work = {kind: due for each in drafts for kind, due in self._work_due(each).items()}
        if not self._log.append(history.id, drafted.last, entries, work):
            return None
        for _, entry, match in drafts:
            history.add(entry, match)
        if drafted.entry.seat is None:
            # So that lists show a new table at once. If this fails, the directory task does it.
            with suppress(RedisError):
                self._directory.update(history)
        # Another request may have added a later entry to this history meanwhile.
        return history if history.seq == entry.seq else self.at(history.id, entry.seq)
