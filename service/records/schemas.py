"""The form of a record, and of the few things in it that the rules do not produce."""

from datetime import UTC, datetime
from typing import Any

from marshmallow import INCLUDE, Schema, ValidationError, fields, validate

from bots.kit import LEVELS
from events.entry import iso
from events.record import FORMAT, VERSION
from games.catalog import GAMES
from games.contract import MOST_SEATS
from games.match import ABANDONED, CHALLENGE_STATES, FINISHED, KEPT, ORIGINS, RESIGNED, TIMED_OUT
from games.script import MOST_MOVES
from games.shapes import Choice, Flag, Integer, ListOf, Maybe
from service.validation.fields import LONGEST_TURN, NAME_LENGTH, VISIBILITIES, Longest, StoredText
from service.validation.shapes import field
from service.validation.starter import StarterField

SAME, FRESH = "same", "fresh"

_LEVEL = Maybe(Choice(LEVELS))
_SEAT = Integer(0, MOST_SEATS - 1)
_DRAWS = ListOf(Integer(0, 255), most=200)
_ID = validate.Regexp(r"[0-9a-f]{16}\Z")
_HASH = validate.Regexp(r"[0-9a-f]{64}\Z", error="Use 64 lower-case hexadecimal digits.")
_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=UTC) for year in (1970, 3000))


def read_time(at: Any) -> str | None:
    """The time as the log writes it, since tools such as PowerShell respell the times in JSON."""
    try:
        moment = datetime.fromisoformat(at)
        return iso(moment.timestamp()) if _EARLIEST <= moment < _LATEST else None
    except (TypeError, ValueError):  # comparing a time that has no zone is a TypeError
        return None


def _is_list(value: object) -> None:
    if not isinstance(value, list) or not value:
        raise ValidationError("Not a valid list.")


class RecordPlayer(Schema):
    name = StoredText(required=True, allow_none=True, validate=Longest(NAME_LENGTH))
    bot = field(_LEVEL, required=True)
    program = field(Flag())


class Record(Schema):
    format = fields.String(required=True, validate=validate.Equal(FORMAT))
    version = field(Integer(1, VERSION), required=True)
    game = fields.String(required=True, validate=validate.OneOf(GAMES))
    rules = field(Integer(1), required=True)
    options = fields.Dict(required=True)
    players = fields.List(fields.Nested(RecordPlayer), required=True)
    status = field(Choice((FINISHED, ABANDONED)), required=True)
    scores = fields.List(fields.Integer(), required=True)
    winners = fields.List(fields.Integer(), required=True)
    places = fields.List(fields.Integer())
    commitment = fields.String(required=True, validate=_HASH)
    seed = fields.String(required=True, validate=_HASH)
    # Left as they are, so that a fault is reported with the number of its entry.
    entries = fields.Raw(
        required=True,
        validate=_is_list,
        metadata={"type": "array", "items": {"$ref": "#/components/schemas/Entry"}},
    )


class Origin(Schema):
    kind = field(Choice(ORIGINS), required=True)
    match = fields.String(allow_none=True, validate=_ID)
    tournament = fields.String(validate=_ID)
    round = field(Integer(1, 9999))
    cards = field(Choice((SAME, FRESH)))
    day = fields.String(validate=validate.Regexp(r"[0-9]{4}-[0-9]{2}-[0-9]{2}\Z"))


class Step(Schema):
    seat = field(_SEAT, required=True)
    action = fields.Dict(required=True)
    draws = field(_DRAWS, required=True)


class Script(Schema):
    scores = field(ListOf(Integer(0, 9999), most=MOST_SEATS), required=True)
    starter = field(_SEAT, required=True)
    playoff = field(ListOf(_SEAT, most=MOST_SEATS), required=True)
    deal = field(_DRAWS, required=True)
    moves = fields.List(fields.Nested(Step), required=True)
    past = field(Integer(0, MOST_MOVES), required=True)


class Chosen(Schema):
    """The fields of an event that somebody chose. The rest is compared with the replay later."""

    class Meta:
        unknown = INCLUDE


class Created(Chosen):
    seats = field(Integer(1, MOST_SEATS), required=True)
    options = fields.Dict(required=True)
    visibility = field(Choice(VISIBILITIES), required=True)
    turn_seconds = field(Maybe(Integer(1, LONGEST_TURN)), required=True)
    origin = fields.Nested(Origin, required=True, allow_none=True)
    rated = field(Flag(), required=True)


class StarterSet(Chosen):
    starter = StarterField(required=True)


class OfSeat(Chosen):
    seat = field(_SEAT, required=True)


class Seated(OfSeat):
    bot = field(_LEVEL, required=True)


class SeatFreed(OfSeat):
    reason = field(Choice(tuple(each for each in CHALLENGE_STATES if each != KEPT)), required=True)


class StandInAsked(OfSeat):
    awaited = field(_SEAT, required=True)


class StoodIn(OfSeat):
    reason = field(Choice((TIMED_OUT, RESIGNED)), required=True)


class PuzzleEnded(OfSeat):
    solved = field(Flag(), required=True)


class AnswerForMeSet(OfSeat):
    on = field(Flag(), required=True)
