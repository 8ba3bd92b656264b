"""Schemas for what the tournament routes take and answer."""

from datetime import UTC, datetime, timedelta

from marshmallow import Schema, ValidationError, fields, post_load, validate

from events.entry import iso
from games import shapes as shape
from games.catalog import GAMES
from games.contract import Json
from games.match import STATUSES
from service.api.replies import Boolean, Dict, Integer, List, String
from service.validation import shapes
from service.validation.fields import LONGEST_TURN, NAME_LENGTH, VISIBILITIES, Longest, Text
from service.validation.problems import Reason
from service.validation.shapes import field
from tournaments.tournament import FORMATS, STATES, SWISS, TABLE_SIZES, Terms

MOST_ROUNDS = 30
USUAL_TURN = 86400
FURTHEST_START = timedelta(days=365)


class NewTournament(Schema):
    name = Text(required=True, validate=Longest(NAME_LENGTH))
    game = field(shape.Choice(tuple(GAMES)), required=True)
    format = field(shape.Choice(FORMATS), required=True)
    table_size = field(shape.Integer(TABLE_SIZES[0], TABLE_SIZES[-1]), load_default=None)
    rounds = field(shape.Integer(1, MOST_ROUNDS), load_default=None)
    options = fields.Dict(load_default=None)
    turn_seconds = field(shape.Integer(1, LONGEST_TURN), load_default=None)
    visibility = field(shape.Choice(VISIBILITIES), load_default="unlisted")
    rated = field(shape.Flag(), load_default=True)
    starts_at = fields.AwareDateTime(load_default=None)

    @post_load
    def terms(self, data: Json, **_: object) -> Json:
        name, game = data.pop("name"), GAMES[data["game"]]
        size = data["table_size"] or max(game.seats[0], TABLE_SIZES[0])
        if size not in game.seats or size not in TABLE_SIZES:
            reason = Reason("This game is not played with that many seats.")
            raise ValidationError(reason, "table_size")
        if data["format"] == SWISS and not data["rounds"]:
            raise ValidationError(Reason("A Swiss tournament needs a number of rounds."), "rounds")
        settled: Json = {
            "table_size": size,
            "rounds": data["rounds"] if data["format"] == SWISS else None,
            "options": shapes.read(shapes.options_schema(game), data["options"] or {}, "options"),
            "turn_seconds": data["turn_seconds"] or USUAL_TURN,
            "starts_at": data["starts_at"] and _start(data["starts_at"]),
        }
        return {"name": name, "terms": Terms(**data | settled)}


def _start(at: datetime) -> str:
    if not datetime.now(UTC) < at < datetime.now(UTC) + FURTHEST_START:
        raise ValidationError(Reason("Choose a start within the coming year."), "starts_at")
    return iso(at.timestamp())


class You(Schema):
    entrant = String(allow_none=True)
    state = String(allow_none=True, validate=validate.OneOf(STATES))
    organiser = Boolean()
    match = String(allow_none=True, metadata={"description": "Your table, while it is in play."})


class TournamentSummary(Schema):
    id = String()
    name = String()
    game = String()
    format = String(validate=validate.OneOf(FORMATS))
    table_size = Integer()
    options = Dict()
    turn_seconds = Integer()
    visibility = String()
    rated = Boolean()
    starts_at = String(allow_none=True)
    seq = Integer()
    status = String(validate=validate.OneOf(STATUSES))
    round = Integer(metadata={"description": "0 before the first."})
    planned_rounds = Integer(allow_none=True)
    entrants = Integer(metadata={"description": "How many are being paired."})
    you = fields.Nested(You, required=True)


class Tournaments(Schema):
    mine = List(fields.Nested(TournamentSummary))
    public = List(fields.Nested(TournamentSummary))


class TournamentTable(Schema):
    match = String(allow_none=True, metadata={"description": "Null if the host has removed it."})
    entrants = List(fields.String(), metadata={"description": "By seat."})
    points = List(fields.Float(), allow_none=True)


class TournamentRound(Schema):
    matches = List(fields.String())
    byes = List(fields.String())
    bye_points = fields.Float(required=True)
    tables = List(fields.Nested(TournamentTable))


class Entrant(Schema):
    entrant = String(metadata={"description": "A player's id, or bot- and a number."})
    name = String(allow_none=True)
    bot = String(allow_none=True)
    program = Boolean()
    number = fields.Integer(
        metadata={"description": "By order of entry. Only if the name alone is not clear."}
    )
    state = String(validate=validate.OneOf(STATES))
    place = Integer()
    points = fields.Float(required=True)
    played = Integer()
    wins = Integer()
    buchholz = fields.Float(required=True)
    sonneborn_berger = fields.Float(required=True)


class Tournament(TournamentSummary):
    rounds = List(fields.Nested(TournamentRound))
    standings = List(fields.Nested(Entrant))
    invite = String(allow_none=True, metadata={"description": "For the organiser and entrants."})
