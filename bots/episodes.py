"""A match for a learner: the same entries as on a server, but never copied, stored or parsed."""

from bots.contract import Reader
from events.codec import conceal
from events.drafting import apply_events
from events.entry import Entry
from events.redaction import SPECTATOR, is_public, redact
from games import commands
from games.commands import Plan
from games.contract import Action, Events, Json, Seat
from games.match import Match
from projections.history import fold


class Episode:
    def __init__(self, plan: Plan, seed: str, reader: type[Reader]) -> None:
        self.match, self.public = Match(), Match()  # the truth, and what a spectator knows
        self._readers = [reader(seat) for seat in range(len(plan.seats))]
        self._unread: list[list[Json]] = [[] for _ in plan.seats]
        self._add(None, None, commands.create(self.match, plan, None, seed))

    def act(self, seat: Seat, action: Action) -> None:
        match = self.match
        told = conceal(action, match.game.secrets(match.table, seat, action))
        match.count_move(seat, action)
        self._add(seat, told, commands.act(match, seat, action))
        if match.awaits_tally:
            self._add(None, None, commands.tally(match))

    def read_by(self, seat: Seat) -> Reader:
        """The seat's reader, once it has read all that the seat was told."""
        reader, unread = self._readers[seat], self._unread[seat]
        for entry in unread:
            reader.read(entry)
        unread.clear()
        return reader

    def _add(self, seat: Seat | None, action: Json | None, events: Events) -> None:
        self.match.seq += 1
        stored = apply_events(self.match, events)
        entry = Entry(self.match.seq, "", 0, seat, None, action, stored, b"")
        public, is_shared = redact(entry, SPECTATOR), is_public(entry)
        fold(self.public, public)
        for viewer, unread in enumerate(self._unread):
            unread.append(public if is_shared else redact(entry, viewer))
