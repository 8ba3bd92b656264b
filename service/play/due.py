"""What each entry makes due, and when. `workers/tasks/` has a module for each kind of work.

This is asked of every entry before it is appended, and the answer is written to the outbox in
the same step.
"""

from events.drafting import Draft
from events.entry import seconds
from games import challenges
from games.contract import Seat
from games.match import DECLINED, LAPSED, LESSON, OPEN, PUZZLE, TIMED_OUT, Match
from projections import ladder
from projections.ratings import ranking
from service.settings import Settings
from service.store.clocks import on_the_clock
from service.store.subscriptions import CHALLENGE_DECLINED, CHALLENGE_LAPSED, CHALLENGED, STOOD_IN

DIRECTORY_DELAY = 1.5  # moves within this many seconds share one update
PACK_DELAY = 600  # a match is replayed most just after its end
FREED_NOTICES = {DECLINED: CHALLENGE_DECLINED, LAPSED: CHALLENGE_LAPSED}


def work(drafted: Draft, settings: Settings) -> dict[str, float]:
    """Each kind of work that the entry calls for, with the time at which it is due."""
    match, now = drafted.match, seconds(drafted.entry.at)
    is_puzzle = match.origin_kind == PUZZLE
    times = {
        "bot": now if awaited_bots(match) and not is_puzzle else None,
        "tally": now if match.awaits_tally and not is_puzzle else None,
        "verdict": now if is_puzzle and (awaited_bots(match) or match.awaits_tally) else None,
        "clock": _first_deadline(match),
        "lapse": lapses_at(match),
        "expiry": expires_at(match, settings),
        "notice": _first_notice(match, settings.notice_delay),
        "directory": now + DIRECTORY_DELAY if _shows_in_lists(drafted) else None,
        "tournament_result": now if match.ended and match.tournament else None,
        "rating": now if ranking(match) or ladder.may_count(match) else None,
        "pack": now + PACK_DELAY if match.ended else None,
    }
    for event in drafted.entry.events:
        if event["type"] == "stood_in" and event["reason"] == TIMED_OUT:
            # A marker of its own, since bots may have played on into another round when it runs.
            times[f"notice:{STOOD_IN}:{event['seat']}:{drafted.entry.seq}"] = now
        elif event["type"] == "seat_kept":
            times[f"notice:{CHALLENGED}:{drafted.entry.seq}"] = now
        elif event["type"] == "seat_freed" and event["reason"] in FREED_NOTICES:
            times[f"notice:{FREED_NOTICES[event['reason']]}:{drafted.entry.seq}"] = now
    return {kind: due for kind, due in times.items() if due is not None}


def awaited_bots(match: Match) -> list[Seat]:
    return [seat for seat in match.questions if match.played_by_bot(seat)]


def awaited_people(match: Match) -> list[Seat]:
    return [seat for seat in match.questions if not match.played_by_bot(seat)]


def notice_wait(match: Match, delay: float) -> float:
    """On a short clock, most of the time must be left when the notice arrives."""
    return min(delay, match.turn_seconds / 3) if match.turn_seconds else delay


def lapses_at(match: Match) -> float | None:
    made = [seconds(challenge.since) for challenge in match.kept.values()]
    return min(made) + challenges.wait_seconds(match) if made else None


def expires_at(match: Match, settings: Settings) -> float | None:
    """When an open table is cancelled, if nobody comes or goes. A challenge has its own time."""
    is_idle = settings.open_table_days and match.status == OPEN and not match.kept
    return seconds(match.at) + settings.open_table_days * 86400 if is_idle else None


def _first_deadline(match: Match) -> float | None:
    started = on_the_clock(match)
    return min(started.values()) + (match.turn_seconds or 0) if started else None


def _first_notice(match: Match, delay: float) -> float | None:
    if match.origin_kind in (LESSON, PUZZLE):  # nobody is kept waiting
        return None
    if match.ended:
        return seconds(match.at) if any(match.players) else None
    asked = [match.questions[seat].since for seat in awaited_people(match)]
    return seconds(min(asked)) + notice_wait(match, delay) if asked else None


def _shows_in_lists(drafted: Draft) -> bool:
    """Whether the match's row in the directory changes. Moves and deals do so only if public."""
    _, entry, match = drafted
    is_play = entry.seat is not None or (entry.base == entry.seq and match.round > 1)
    return match.visibility == "public" or not is_play
