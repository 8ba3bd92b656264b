"""Schemas for what the API takes."""

import unicodedata
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate

from events.redaction import ALL, SPECTATOR
from games.catalog import GAMES
from games.commands import Plan
from games.contract import Json
from games.match import STATUSES
from games.shapes import Flag, Whole, Word
from service import shapes
from service.shapes import Keyword, field, plain

NAME_LENGTH = 64
PROMPT_LENGTH = 200
LONGEST_TURN = 30 * 86400
VISIBILITIES = ("public", "unlisted", "private")
LEVELS = ("easy", "normal", "hard")

_SEQ = 10**9
# Line breaks and controls, lone surrogates, and marks that reorder the text around a name.
_NOT_TEXT = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Text(fields.String):
    """One line of a person's own text, in any script: trimmed, NFC, and otherwise as typed."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        typed = super()._deserialize(value, *args, **kwargs)
        if len(typed) > shapes.LONGEST_TEXT:
            raise ValidationError("This is too long.")
        text = unicodedata.normalize("NFC", typed.replace("\ufeff", "")).strip()
        kinds = {unicodedata.category(character) for character in text}
        if kinds & _NOT_TEXT or _REORDERING & set(map(unicodedata.bidirectional, text)):
            raise ValidationError("Use one line of text, without control characters.")
        if kinds <= {"Cf", "Zs", "Mn"}:
            raise ValidationError("This cannot be blank.")
        return text


class Eyes(fields.String):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        word = plain(super()._deserialize(value, *args, **kwargs))
        if word in (SPECTATOR, ALL):
            return word
        if len(word) == 1 and word.isdecimal():
            return int(word)
        raise ValidationError("Use spectator, all or a seat number.")


class Named(Schema):
    name = Text(required=True, validate=validate.Length(max=NAME_LENGTH))


class NewMatch(Schema):
    game = field(Word(tuple(GAMES)), required=True)
    seats = fields.List(
        Keyword(), required=True, metadata={"description": "Each me, open or bot:<level>."}
    )
    options = fields.Dict(allow_none=True, metadata={"description": "See GET /games."})
    visibility = field(Word(VISIBILITIES), load_default="unlisted")
    turn_seconds = field(Whole(1, LONGEST_TURN), allow_none=True)
    position = fields.Dict(
        allow_none=True, metadata={"description": "A table to start from, instead of a deal."}
    )

    @post_load
    def plan(self, data: Json, **_: object) -> Plan:
        game = GAMES[data["game"]]
        readers = {"options": shapes.options_schema(game), "position": shapes.position_schema(game)}
        for name, reader in readers.items():
            if data.get(name) is not None:
                data[name] = shapes.read(reader, data[name], name)
        return Plan(**data)


class Invitation(Schema):
    invite = Keyword(load_default=None)


class Move(Schema):
    prompt = fields.String(required=True, validate=validate.Length(max=PROMPT_LENGTH))
    action = fields.Dict(required=True, metadata={"description": "One of the prompt's actions."})


class BotSeat(Schema):
    seat = field(Whole(0, 9), required=True)
    level = field(Word(LEVELS), required=True)


class Switch(Schema):
    on = field(Flag(), required=True)


class Cursor(Schema):
    cursor = fields.String(load_default=None, validate=validate.Length(max=200))


class Filters(Cursor):
    status = field(Word(STATUSES), load_default=None)
    game = field(Word(tuple(GAMES)), load_default=None)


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
