"""A match played in memory, through the same entries as one on a server."""

from events.drafting import Command, draft, draft_move
from events.entry import Entry, iso
from games import commands
from games.commands import Plan
from games.contract import Action, Seat
from games.match import Match
from projections.history import History
from projections.recalling import with_past
from projections.undo import draft_undo


class OfflineMatch:
    def __init__(self, plan: Plan, seed: str, creator: str | None = None) -> None:
        self.history = History("offline")
        self.entries: list[Entry] = []
        self.run(lambda match: commands.create(match, plan, creator, seed))

    @property
    def match(self) -> Match:
        return self.history.match

    def run(self, command: Command) -> None:
        last = self.entries[-1] if self.entries else None
        if drafted := draft(self.match, last, self._now(), command):
            for each in with_past(self.history, drafted):
                self._add(each.entry)

    def act(self, seat: Seat, action: Action) -> None:
        action = self.match.game.tidy(action)
        self._add(draft_move(self.match, self.history.last, self._now(), seat, action).entry)

    def undo(self, seat: Seat, seq: int) -> None:
        self._add(draft_undo(self.history, self._now(), seat, seq).entry)

    def _now(self) -> str:
        return iso(len(self.entries))

    def _add(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.history.add(entry)
