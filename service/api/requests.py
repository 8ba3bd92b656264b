"""Schemas for what the API takes."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate

from bots.kit import LEVELS
from events.redaction import ALL, SPECTATOR
from games.catalog import GAMES
from games.commands import Plan
from games.contract import Json
from games.match import STATUSES
from games.shapes import Choice, Flag, Integer
from service.validation import shapes
from service.validation.fields import LONGEST_TURN, NAME_LENGTH, VISIBILITIES, Longest, Text
from service.validation.problems import Reason
from service.validation.shapes import Keyword, field, plain
from service.validation.starter import StarterField

PROMPT_LENGTH = 200
_SEQ = 10**9


class Eyes(fields.String):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        word = plain(super()._deserialize(value, *args, **kwargs))
        if word in (SPECTATOR, ALL):
            return word
        if len(word) == 1 and word.isdecimal():
            return int(word)
        raise ValidationError("Use spectator, all or a seat number.")


class Named(Schema):
    name = Text(required=True, validate=Longest(NAME_LENGTH))


class Newcomer(Named):
    program = field(
        Flag(), load_default=False, metadata={"description": "True makes a program, for good."}
    )
    passphrase = fields.String(
        load_default=None,
        validate=Longest(shapes.LONGEST_TEXT),
        metadata={"description": "For a server that is for friends only."},
    )
    invite_link = fields.String(
        load_default=None,
        validate=Longest(shapes.LONGEST_TEXT),
        metadata={"description": "To a table or a tournament, in place of the passphrase."},
    )


class NewMatch(Schema):
    game = field(Choice(tuple(GAMES)), required=True)
    seats = fields.List(
        Keyword(),
        required=True,
        metadata={"description": "Each me, open, bot:<level> or player:<id>."},
    )
    options = fields.Dict(allow_none=True, metadata={"description": "See GET /games."})
    visibility = field(Choice(VISIBILITIES), load_default="unlisted")
    turn_seconds = field(Integer(1, LONGEST_TURN), allow_none=True)
    position = fields.Dict(
        allow_none=True, metadata={"description": "A table to start from, instead of a deal."}
    )
    starter = StarterField()
    rated = field(Flag(), metadata={"description": "False makes a friendly match."})

    @post_load
    def plan(self, data: Json, **_: object) -> Plan:
        if "starter" in data and data.get("position") is not None:
            raise ValidationError(Reason("A position says who starts."), "starter")
        game = GAMES[data["game"]]
        readers = {"options": shapes.options_schema, "position": shapes.position_schema}
        for name, reader in readers.items():
            if data.get(name) is not None:
                data[name] = shapes.read(reader(game), data[name], name)
        return Plan(**data)


class Invitation(Schema):
    invite = Keyword(load_default=None)


class Move(Schema):
    prompt = fields.String(required=True, validate=validate.Length(max=PROMPT_LENGTH))
    action = fields.Dict(required=True, metadata={"description": "One of the prompt's actions."})


class Undo(Schema):
    seq = field(Integer(1, _SEQ), required=True, metadata={"description": "The view's undo.seq."})


class OneSeat(Schema):
    seat = field(Integer(0, 9), required=True)


class BotSeat(OneSeat):
    level = field(Choice(LEVELS), required=True)


class SeatToFree(OneSeat):
    at = field(
        Integer(1, _SEQ),
        load_default=None,
        metadata={"description": "Your view's seq. Whoever has taken the seat since keeps it."},
    )


class Switch(Schema):
    on = field(Flag(), required=True)


class Cursor(Schema):
    cursor = fields.String(load_default=None, validate=validate.Length(max=200))


class Filters(Cursor):
    status = field(Choice(STATUSES), load_default=None)
    game = field(Choice(tuple(GAMES)), load_default=None)


class ThroughEyes(Schema):
    eyes = Eyes(
        data_key="as", load_default=None, metadata={"description": "spectator, all or a seat."}
    )


class Moment(ThroughEyes):
    at = fields.Integer(load_default=None, validate=validate.Range(1, _SEQ))


class After(Schema):
    after = fields.Integer(load_default=0, validate=validate.Range(0, _SEQ))


class LogPage(After, ThroughEyes):
    pass
