"""The limits that keep a round short.

A game's rules end every round, so no move is ever refused here and no round is cut short. What is
limited is the entries that could otherwise be added for ever without a move being made.
"""

from events.drafting import Draft
from events.entry import Entry
from games.contract import Seat
from games.match import OPEN, AnswerForMeSet, Returned, Seated
from projections.history import History
from service.validation.problems import Problem

MOST_BEFORE_THE_DEAL = 1000  # entries, after which a seat is given only if it starts the match
MOST_HANDOVERS = 100  # for each seat, so that nobody can use up another's


def check(history: History, drafted: Draft) -> None:
    _, entry, match = drafted
    if match.status == OPEN and entry.seq > MOST_BEFORE_THE_DEAL and _seats_someone(entry):
        raise Problem(
            409, "round_too_long", "Too many have come and gone at this table. Open another."
        )
    seat = _handed_over(entry)
    if seat is not None and not match.ended:
        earlier = sum(_handed_over(each) == seat for each in history.entries)
        if earlier >= MOST_HANDOVERS:
            raise Problem(
                409,
                "round_too_long",
                "Your seat has gone between you and a bot too often. Wait for the next round.",
            )


def _seats_someone(entry: Entry) -> bool:
    return any(event["type"] == Seated.stored_name for event in entry.events)


def _handed_over(entry: Entry) -> Seat | None:
    """The seat that is taken back from a stand-in, or whose answers are left to a bot.

    The opposite changes are never refused. Each must follow one of these, so they are as few.
    """
    event = entry.events[0] if entry.seat is None else {}
    kind = event.get("type")
    counts = kind == Returned.stored_name or (kind == AnswerForMeSet.stored_name and event["on"])
    return event["seat"] if counts else None
