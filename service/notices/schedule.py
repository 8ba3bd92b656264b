"""Which notices a seat is owed, and from when.

A notice waits, and is dropped if its seat moves first. That is how quick play stays quiet
without asking who is online, which a forgotten tab would answer wrongly.
"""

from collections.abc import Iterator
from time import time
from typing import NamedTuple

from events.entry import seconds
from games.contract import Seat
from games.match import RESIGNED, TIMED_OUT, Match
from games.waiting import allowed_wait
from projections.history import History
from service.notices import witnessing
from service.people import blocks
from service.play.due import awaited_people, notice_wait
from service.store.potager import Potager
from service.store.rematches import NO, YES
from service.store.subscriptions import (
    CHALLENGE_KINDS,
    CHALLENGED,
    MATCH_OVER,
    REMATCH_OFFERED,
    STOOD_IN,
    TIME_IS_SHORT,
    WEBHOOK,
    YOUR_TURN,
    Subscription,
)

MID_TURN_FACTOR = 10  # a player in the middle of a turn is left alone for so many delays
REMINDER_FACTOR = 10  # a clock shorter than so many delays has no reminder
EARLIEST_REMINDER = 86400


class Owed(NamedTuple):
    kind: str
    occasion: str  # tells one turn from the next
    due: float


def owed(app: Potager, history: History, seat: Seat) -> Iterator[Owed]:
    """Those that follow from how the match stands, in the order in which they come due."""
    match, delay = history.match, app.settings.notice_delay
    if match.ended and match.sitters[seat].stand_in != RESIGNED:
        yield Owed(MATCH_OVER, "end", seconds(match.at))
    if seat not in awaited_people(match):
        return
    question = match.questions[seat]
    since = seconds(question.since)
    occasion = f"{question.seq}-{since * 1000:.0f}"  # taking a seat back restarts its clock
    asking = next(entry for entry in reversed(history.entries) if entry.seq == question.seq)
    wait = notice_wait(match, delay * MID_TURN_FACTOR if asking.seat == seat else delay)
    # After an undo the clock is older than the prompt, and the player has only just been here.
    yield Owed(YOUR_TURN, occasion, max(since, seconds(asking.at)) + wait)
    if (warning := _warning(match, delay)) and (last := move_by(app, match, seat)):
        yield Owed(TIME_IS_SHORT, occasion, last - warning)


def _warning(match: Match, delay: float) -> float | None:
    """How long before a seat can be lost its player is reminded, if at all."""
    if not match.turn_seconds:
        return EARLIEST_REMINDER if match.rated else None
    is_long = match.turn_seconds >= delay * REMINDER_FACTOR
    return min(match.turn_seconds / 4, EARLIEST_REMINDER) if is_long else None


def move_by(app: Potager, match: Match, seat: Seat) -> float | None:
    """When a stand-in takes this seat or, with no clock, when the others may ask for one."""
    if wait := allowed_wait(match, seat):
        return seconds(match.questions[seat].since) + wait
    return app.clocks.deadlines(match).get(seat)


def current(notices: list[Owed], kinds: list[str], now: float) -> Owed | None:
    """Of those wanted and due, the latest: it says all that the earlier ones would."""
    due = [notice for notice in notices if notice.kind in kinds and notice.due <= now]
    return due[-1] if due else None


def send_at(
    app: Potager, history: History, seat: Seat, to: Subscription, kind: str, occasion: str
) -> float | None:
    """When one notice may go to one subscription. None if it is no longer wanted."""
    match, now = history.match, time()
    if kind not in to.kinds:
        return None
    if kind == STOOD_IN:
        return now if match.sitters[seat].stand_in == TIMED_OUT else None
    if kind == REMATCH_OFFERED:
        return now if offered_by(app, history, seat) else None
    if kind in CHALLENGE_KINDS:
        return now if kind != CHALLENGED or seat in match.kept else None

    notices = list(owed(app, history, seat))
    notice = next((each for each in notices if each[:2] == (kind, occasion)), None)
    if not notice or (notice.due <= now and notice != current(notices, to.kinds, now)):
        return None
    if kind == MATCH_OVER and to.channel != WEBHOOK:  # a program or a channel wants every result
        seen = witnessing.has_seen_end(app, history, seat)
        return None if seen else notice.due + app.settings.notice_delay
    return notice.due  # an outage may have moved it


def offered_by(app: Potager, history: History, seat: Seat) -> list[Seat]:
    """Who has agreed to a rematch that can still begin, and that this seat has yet to answer."""
    players, answers = history.match.players, app.rematches.get(history.id).answers
    people = [player for player in players if player]
    anyone_deleted = len(app.players.names(people)) < len(people)
    if players[seat] in answers or NO in answers.values() or anyone_deleted:
        return []
    if not blocks.can_share_a_table(app, people):
        return []
    return [each for each, player in enumerate(players) if answers.get(player or "") == YES]
