"""A match as any viewer knows it, folded from its first entry and one round."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Protocol

from events import codec
from events.entry import Entry
from events.pausing import pausing
from events.redaction import Viewer, redact
from games.catalog import GAMES
from games.contract import SERVICE, Json
from games.match import Match

# For reckoning a history's memory.
PARSED_BYTES = 7  # for each byte of an entry as it is stored
FOLDS_BYTES = 80_000  # with a fold for every viewer


def fold(match: Match, seen: Json) -> None:
    """Bring a match up to date with one redacted entry."""
    match.seq, match.at = seen["seq"], seen["at"]
    if seen["seat"] is not None:
        match.count_move(seen["seat"], seen["action"])
    for event in (*seen["events"], *seen.get("extra_events", ())):
        match.evolve(codec.load(match.game_id, event))
    match.ask()


class History:
    """The entries needed to know a match at one moment. Each viewer's fold is made on demand."""

    def __init__(self, id: str, entries: Iterable[Entry] = ()) -> None:
        self.id = id
        self.entries: list[Entry] = []
        self.size = FOLDS_BYTES  # about the bytes of memory that it takes
        self.is_shared = False  # between requests
        self._folds: dict[Viewer, Match] = {}  # each as far as it has been asked for
        for entry in entries:
            self.add(entry)

    @property
    def last(self) -> Entry:
        return self.entries[-1]

    @property
    def seq(self) -> int:
        return self.entries[-1].seq if self.entries else 0

    def add(self, entry: Entry, after: Match | None = None) -> None:
        """`after` is the true state after the entry. Passing it saves folding the entry again."""
        if entry.seq <= self.seq:
            return
        if entry.base == entry.seq:  # it deals a round, so earlier rounds are no longer needed
            del self.entries[1:]
            self._folds.clear()
            self.size = FOLDS_BYTES + sum(PARSED_BYTES * len(each.raw) for each in self.entries)
        self.entries.append(entry)
        self.size += PARSED_BYTES * len(entry.raw)
        if after:
            self._folds[SERVICE] = after

    def known_to(self, viewer: Viewer) -> Match:
        """The match as this viewer knows it.

        Other requests share the result and fold later entries into it, so take what you need from
        it before any I/O.
        """
        match = self._folds.get(viewer) or Match()
        if match.seq < self.seq:
            self._folds.pop(viewer, None)  # in case the fold fails part of the way
            for entry in self.after(match.seq):
                fold(match, redact(entry, viewer))
            self._folds[viewer] = match
        return match

    @property
    def match(self) -> Match:
        """The true state, which only the service sees."""
        return self.known_to(SERVICE)

    def seen_by(self, viewer: Viewer) -> list[Json]:
        return [redact(entry, viewer) for entry in self.after(0)]

    def after(self, seq: int) -> Iterator[Entry]:
        """The later entries, with pauses unless another request could add one meanwhile."""
        entries = self.entries[bisect_right(self.entries, seq, key=attrgetter("seq")) :]
        return iter(entries) if self.is_shared else pausing(entries)

    @property
    def open_until(self) -> int:
        """The last entry that belongs to a round that has ended."""
        match = self.match
        if match.ended or match.awaits_tally:
            return self.seq
        return self.last.base - 1 if match.round > 1 else 0


class Readable(Protocol):
    """What `replay` needs of `events.log.Log`. Importing that would load Redis into every bot."""

    def read(self, match: str, first: int, last: int) -> list[Entry]: ...

    def last(self, match: str) -> Entry | None: ...


def replay(log: Readable, id: str, at: int | None = None) -> History | None:
    """The match just after entry `at`, or as it stands. Reads one round, however long the match.

    None if there is no such entry, or if the match's game has been removed.
    """
    last = log.last(id) if at is None else next(iter(log.read(id, at, at)), None)
    if last is None:
        return None
    first = log.read(id, 1, 1) if last.base > 1 else []
    entries = first + log.read(id, last.base, last.seq)
    return History(id, entries) if game_of(entries[0]) in GAMES else None


def game_of(first: Entry) -> str:
    """Read without folding, which needs the game's code."""
    return str(first.events[0]["game"])
