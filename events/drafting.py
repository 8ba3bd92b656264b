"""Turning a command into the entry that would come next. The match itself is left as it was."""

from collections.abc import Callable
from typing import NamedTuple

from events.codec import conceal, dump
from events.entry import Entry
from games import commands
from games.contract import UNDO, Action, Events, Json, Seat, require
from games.match import Match

Command = Callable[[Match], Events]


class Draft(NamedTuple):
    last: Entry | None  # the entry that this one must follow
    entry: Entry
    match: Match  # as it would then stand


def draft(match: Match, last: Entry | None, at: str, command: Command) -> Draft | None:
    """An entry that is no seat's move, such as a join or a tally. None if nothing changes."""
    after = _next(match, at)
    events = apply_events(after, command(after))
    if not events:
        return None
    # An entry that deals a round is its own base.
    base = last.base if last and after.round == match.round else after.seq
    entry = Entry.new(
        seq=after.seq, at=at, base=base, seat=None, asked=None, action=None, events=events
    )
    return Draft(last, entry, after)


def draft_move(match: Match, last: Entry, at: str, seat: Seat, action: Action) -> Draft:
    return draft_for_seat(
        match, last, at, seat, action, lambda after: commands.act(after, seat, action)
    )


def draft_for_seat(
    match: Match, last: Entry, at: str, seat: Seat, action: Action, command: Command
) -> Draft:
    """An entry that answers the seat's question: a move, or an undo."""
    require(seat in match.questions, "That seat is not being asked for anything.")
    after = _next(match, at)
    after.count_move(seat, action)
    events = apply_events(after, command(after))
    secrets = {} if action["type"] == UNDO else match.game.secrets(match.table, seat, action)
    entry = Entry.new(
        seq=after.seq,
        at=at,
        base=last.base,
        seat=seat,
        asked=match.questions[seat].seq,
        action=conceal(action, secrets),
        events=events,
    )
    return Draft(last, entry, after)


def _next(match: Match, at: str) -> Match:
    """A copy of the match, ready for the events of its next entry."""
    copy = match.copy()
    copy.seq, copy.at = match.seq + 1, at
    return copy


def apply_events(match: Match, events: Events) -> list[Json]:
    """The events as they are stored. Each is applied before the rules yield the next."""
    stored = []
    for event in events:
        match.evolve(event)
        stored.append(dump(match.game_id, event))
    match.ask()
    return stored
