"""Turning a command into the entry that would come next. The match itself is left as it was."""

import pickle
from collections.abc import Callable

from events.codec import conceal, dump
from events.entry import Entry
from games import commands
from games.contract import Action, Events, Seat, require
from games.match import Match, RoundBegan

Command = Callable[[Match], Events]


def draft(match: Match, last: Entry | None, at: str, command: Command) -> Entry | None:
    """The service's own entry for this command, or None if it changes nothing."""
    scratch = _copy(match)
    events, base = [], last.base if last else 1
    for event in command(scratch):
        scratch.evolve(event)
        events.append(dump(event))
        if isinstance(event, RoundBegan):
            base = match.seq + 1
    if not events:
        return None
    return Entry.new(
        seq=match.seq + 1, at=at, base=base, seat=None, asked=None, action=None, events=events
    )


def draft_move(match: Match, last: Entry, at: str, seat: Seat, action: Action) -> Entry:
    require(seat in match.questions, "That seat is not being asked for anything.")
    scratch = _copy(match)
    scratch.count_move(seat)
    outcome = commands.act(scratch, seat, action)
    events = []
    for event in outcome:
        scratch.evolve(event)
        events.append(dump(event))
    return Entry.new(
        seq=match.seq + 1,
        at=at,
        base=last.base,
        seat=seat,
        asked=match.questions[seat].seq,
        action=conceal(action, match.game.secrets(match.table, seat, action)),
        events=events,
    )


def _copy(match: Match) -> Match:
    # Several times quicker than copy.deepcopy, and the bytes never leave this line.
    copy: Match = pickle.loads(pickle.dumps(match))  # noqa: S301
    return copy
