"""How a match came out, without playing its cards again: for commands that read every log."""

from collections.abc import Sequence

from events import codec
from events.entry import Entry
from events.redaction import Viewer, redact
from games.match import MATCH_EVENTS, Ended, Match, StandInAsked
from projections.history import History

# Asking for a stand-in changes only a question, and none is open at the end.
_LASTING = {kind.stored_name for kind in MATCH_EVENTS if kind is not StandInAsked}


class _Outcome(History):
    """Its folds pass over the table's events, which are most of a log."""

    def __init__(self, id: str, entries: Sequence[Entry]) -> None:
        super().__init__(id, entries)
        self._known: dict[Viewer, Match] = {}
        self._lasting = [
            entry for entry in self.entries if any(e["type"] in _LASTING for e in entry.events)
        ]

    def known_to(self, viewer: Viewer) -> Match:
        if viewer not in self._known:
            match = self._known[viewer] = Match()
            for entry in self._lasting:
                match.seq, match.at, seen = entry.seq, entry.at, redact(entry, viewer)
                for event in (*seen["events"], *seen.get("extra_events", ())):
                    if event["type"] in _LASTING:
                        match.evolve(codec.load(match.game_id, event))
            match.table = None
        return self._known[viewer]


def outline(id: str, entries: Sequence[Entry]) -> History:
    """A match that has ended comes with its terms, seats and result, but no table or moves."""
    has_ended = any(event["type"] == Ended.stored_name for event in entries[-1].events)
    return (_Outcome if has_ended else History)(id, entries)
