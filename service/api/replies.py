"""Schemas that describe what the API answers."""

from functools import partial

from marshmallow import Schema, fields, validate

from bots.kit import FEATURES
from games.match import CHALLENGE_STATES, RESIGNED, STATUSES, TIMED_OUT
from service.validation.starter import StarterField

String = partial(fields.String, required=True)
Integer = partial(fields.Integer, required=True)
Boolean = partial(fields.Boolean, required=True)
Dict = partial(fields.Dict, required=True)
List = partial(fields.List, required=True)


class Problem(Schema):
    type = String()
    title = String()
    status = Integer()
    code = String(metadata={"description": "Stable, unlike the wording of detail."})
    detail = String()
    message = String(metadata={"description": "The same in plain words, to show to a player."})
    field = fields.String()


class Player(Schema):
    id = String()
    name = String()
    program = Boolean()


class NewPlayer(Player):
    token = String()


class Game(Schema):
    id = String()
    title = String()
    seats = List(fields.Integer())
    options = Dict(metadata={"description": "A JSON Schema for each option, with its default."})
    bots = List(fields.String())
    features = List(fields.String(validate=validate.OneOf(FEATURES)))


class Games(Schema):
    games = List(fields.Nested(Game))


class Sitter(Schema):
    name = String(allow_none=True, metadata={"description": "Null if open or anonymous."})
    bot = String(allow_none=True)
    program = Boolean(metadata={"description": "Someone's own program, not one of our bots."})
    number = fields.Integer(
        metadata={"description": "The seat's, from 1. Only if the name alone is not clear."}
    )
    taken = Boolean()
    stand_in = String(allow_none=True, validate=validate.OneOf((TIMED_OUT, RESIGNED)))
    answer_for_me = Boolean()
    challenge = fields.String(
        validate=validate.OneOf(CHALLENGE_STATES),
        metadata={"description": "Only on an empty seat that is, or was, kept for a player."},
    )


class Summary(Schema):
    id = String()
    game = String()
    options = Dict()
    status = String(validate=validate.OneOf(STATUSES))
    seq = Integer()
    updated_at = String()
    round = Integer()
    players = List(fields.Nested(Sitter))
    scores = List(fields.Integer())
    winners = List(fields.Integer(), metadata={"description": "Who won on the cards."})
    places = List(
        fields.Integer(), allow_none=True, metadata={"description": "Null until it is finished."}
    )
    waiting_for = List(fields.Integer())
    visibility = String()
    turn_seconds = Integer(allow_none=True)
    rated = Boolean()
    from_position = Boolean()
    origin = Dict(allow_none=True)


class Summaries(Schema):
    matches = List(fields.Nested(Summary))
    next = String(allow_none=True)


class Seated(Summary):
    seat = Integer(allow_none=True)
    deadline = String(allow_none=True)


class MyMatch(Seated):
    your_turn = Boolean()


class MyMatches(Summaries):
    matches = List(fields.Nested(MyMatch))


class Barred(Schema):
    action = Dict()
    rule = String()


class Prompt(Schema):
    id = String()
    actions = List(fields.Dict(), metadata={"description": "Every legal action, ready to post."})
    barred = List(fields.Nested(Barred))


class Undoable(Schema):
    seq = Integer(metadata={"description": "Your move that you may take back now."})


class Wait(Schema):
    seat = Integer()
    overdue_at = String(metadata={"description": "From then the others may agree to a stand-in."})
    asked_by = List(fields.Integer())
    may_ask = Boolean(metadata={"description": "Whether your asking now would change anything."})


class Waits(Schema):
    wait_seconds = Integer()
    waits = List(fields.Nested(Wait))


class View(Seated):
    may_claim = Boolean()
    starter = StarterField(required=True)
    undo = fields.Nested(Undoable, required=True, allow_none=True)
    prompt = fields.Nested(Prompt, required=True, allow_none=True)
    table = Dict(allow_none=True)
    commitment = String()
    seed = String(allow_none=True)


class Invite(Schema):
    invite = String()


class TableInvite(Invite):
    host = Boolean(metadata={"description": "Whether you may seat bots, free seats and cancel."})


class NewView(View, Invite):
    pass


class Entry(Schema):
    seq = Integer()
    at = String()
    seat = Integer(allow_none=True)
    action = Dict(allow_none=True)
    events = List(fields.Dict())
    extra_events = fields.List(fields.Dict(), metadata={"description": "Left out if none."})


class Entries(Schema):
    entries = List(fields.Nested(Entry))
    next = Integer(allow_none=True)


class Recap(Schema):
    entries = List(fields.Nested(Entry))
    complete = Boolean(metadata={"description": "False if earlier entries were left out."})
