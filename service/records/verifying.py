"""Playing a record again from its seed, and comparing all that it says with the result."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from events import record as records
from events.drafting import Draft, draft, draft_move
from events.entry import Entry
from events.redaction import ALL, redact
from games.catalog import GAMES
from games.chance import commitment
from games.contract import UNDO, Json, Refusal, require
from games.match import Match
from projections.history import History
from projections.undo import draft_undo
from service.records.differences import ABSENT, differences, quoted
from service.records.redoing import redo
from service.records.schemas import read_time
from service.validation import shapes
from service.validation.problems import Problem, Reason

UNSOUND = "unsound_record"
CHANGED = Reason(
    "This record was changed or damaged after the match, so it cannot be opened."
    " Download it again, or ask for the original."
)
OLDER_RULES = Reason(
    "This match was played under older rules, so it cannot be replayed here."
    " That does not mean it was changed."
)
_KEYS = {"seq", "at", "seat", "action", "events"}


def verify(record: Json) -> Iterator[Draft]:
    """Each entry as the rules make it. The record is sound only if this runs to its end."""
    for drafted in _replay(record):
        yield drafted
    if not drafted.match.ended:
        missing = drafted.entry.seq + 1
        raise _fault(missing, "It is missing: the record stops before the match is over.")
    _check_heading(record, drafted.match)


def verify_log(entries: Sequence[Entry]) -> None:
    """The same check of a stored log, which may still be in play."""
    match = History("", entries[:1]).match
    deque(_replay(records.write(match, match.players, entries)), maxlen=0)


def _replay(record: Json) -> Iterator[Draft]:
    if commitment(record["seed"]) != record["commitment"]:
        raise _fault(1, "The seed does not match the commitment.")
    history = History("")
    for seq, claimed in enumerate(record["entries"], 1):
        try:
            drafted = _checked(history, record, claimed)
        except Problem as fault:
            raise _older_rules(record, seq) or fault from None
        history.add(drafted.entry, drafted.match)
        yield drafted


def _checked(history: History, record: Json, claimed: Any) -> Draft:
    seq = history.seq + 1
    try:
        drafted = _play(history, record, claimed)
    except Refusal as refusal:
        raise _fault(seq, str(refusal)) from None
    except Problem as malformed:
        detail = "Entry %(seq)s is at fault. %(field)s: %(reason)s"
        raise _unsound(detail, seq=seq, **malformed.params) from None
    played = redact(drafted.entry, ALL) | {"at": claimed["at"]}
    for path, found, expected in differences(claimed, played):
        raise _mismatch(seq, path, found, expected)
    return drafted


def _play(history: History, record: Json, claimed: Any) -> Draft:
    match, last = history.match, history.last if history.seq else None
    whole = isinstance(claimed, dict) and claimed.keys() >= _KEYS
    require(whole, "An entry needs seq, at, seat, action and events.")
    seat, action, events = claimed["seat"], claimed["action"], claimed["events"]
    require(claimed["seq"] == match.seq + 1, "It is missing or out of order.")
    if not (at := read_time(claimed["at"])):
        raise Refusal("Its time is not written like 2026-01-31T09:30:00.000Z.")
    require(not match.ended, "This match is over.")
    if seat is None:
        require(action is None, "An action needs a seat.")
        extra = claimed.get("extra_events", [])
        listed = _are_events(events) and _are_events(extra)
        drafted = listed and draft(match, last, at, lambda now: redo(now, record, events, extra))
        if not drafted:
            raise Refusal("Its events are missing.")
        return drafted
    if last is None or type(seat) is not int:
        raise Refusal("That seat is not being asked for anything.")
    require(isinstance(action, dict), "Its action is missing.")
    if action.get("type") == UNDO:
        require(seat in match.questions, "That seat is not being asked for anything.")
        return draft_undo(history, at, seat, action.get("seq"))
    return draft_move(match, last, at, seat, shapes.read_action(match.game, action))


def _are_events(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(event, dict) for event in value)


def _check_heading(record: Json, match: Match) -> None:
    names = [player["name"] for player in record["players"]] + [None] * len(match.sitters)
    programs = [seat for seat, player in enumerate(record["players"]) if player.get("program")]
    expected = records.heading(match, names[: len(match.sitters)], programs)
    if "places" not in record:  # the first release wrote none
        expected.pop("places", None)
    found = {key: value for key, value in record.items() if key != "entries"}
    for path, *_ in differences(found, expected):
        # The first entry says what was played, and the last how it came out.
        seq = 1 if path.startswith(("game", "options")) else match.seq
        detail = "The record's %(path)s does not agree with its entries, up to entry %(seq)s."
        raise _unsound(detail, path=quoted(path), seq=seq)


def _unsound(detail: str, **params: Any) -> Problem:
    return Problem(422, UNSOUND, detail, message=CHANGED, **params)


def _fault(seq: int, reason: str) -> Problem:
    return _unsound("Entry %(seq)s is at fault. %(reason)s", seq=seq, reason=reason)


def _mismatch(seq: int, path: str, found: Any, expected: Any) -> Problem:
    if found is ABSENT:
        detail = "Entry %(seq)s is at fault. It lacks %(path)s, which play gives as %(expected)s."
    elif expected is ABSENT:
        detail = "Entry %(seq)s is at fault. It has %(path)s, which play does not give."
    else:
        detail = (
            "Entry %(seq)s is at fault. Its %(path)s is %(found)s, but play gives %(expected)s."
        )
    values = {"path": path, "found": found, "expected": expected}
    params: Json = {name: quoted(value) for name, value in values.items() if value is not ABSENT}
    return _unsound(detail, seq=seq, **params)


def _older_rules(record: Json, seq: int) -> Problem | None:
    ours = GAMES[record["game"]].version
    if record["rules"] == ours:
        return None
    return Problem(
        422,
        "older_rules",
        "This match was played under version %(theirs)s of the rules, and parts from version"
        " %(ours)s at entry %(seq)s. That need not mean forgery: check it with a Potager of"
        " its time.",
        message=OLDER_RULES,
        theirs=record["rules"],
        ours=ours,
        seq=seq,
    )
