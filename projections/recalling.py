"""Playing a script's past. It is stored in one step with the deal, so no move can come between."""

from events.drafting import Draft, draft_move
from events.pausing import pause
from games.contract import UNDO, Refusal
from projections.history import History
from projections.undo import draft_undo, undoable


def with_past(history: History, drafted: Draft) -> list[Draft]:
    """The draft and, if it deals a round that has a past, a draft of each of those moves."""
    drafts = [drafted]
    if drafted.match.is_recalling:
        ahead = History(history.id, history.entries)
        while (latest := drafts[-1]).match.is_recalling:
            ahead.add(latest.entry, latest.match)
            drafts.append(_next_move(ahead))
            pause()
    return drafts


def _next_move(history: History) -> Draft:
    match, last = history.match, history.last
    step = match.scripted(match.moves + 1)
    assert step
    seat, action = step["seat"], step["action"]
    if action["type"] != UNDO:
        return draft_move(match, last, last.at, seat, action)
    if not (move := undoable(history, seat)):
        raise Refusal("That move cannot be taken back now.")
    return draft_undo(history, last.at, seat, move.seq)
