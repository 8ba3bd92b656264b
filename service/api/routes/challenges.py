"""Challenges. One is made with `player:ID` among a new match's seats, and accepted by joining."""

from flask import Response
from marshmallow import Schema, fields, validate

from games.contract import Json
from games.match import CHALLENGE_STATES
from service.api import replies, requests
from service.api.context import me, potager, reply, signed_in
from service.api.parsing import Blueprint
from service.api.replies import Boolean, Integer, List, String
from service.api.showing import show_own
from service.play import challenges

blueprint = Blueprint("challenges", __name__, description="Asking a player to play.")


class ChallengedSeat(Schema):
    seat = Integer()
    name = String(allow_none=True)
    program = Boolean()
    state = String(validate=validate.OneOf(CHALLENGE_STATES))


class Challenge(Schema):
    seat = Integer(allow_none=True, metadata={"description": "The one that is kept for you."})
    challenger = fields.Nested(
        replies.Player,
        required=True,
        allow_none=True,
        metadata={"description": "Null unless a seat is kept for you."},
    )
    lapses_at = String(allow_none=True)
    seats = List(fields.Nested(ChallengedSeat))


class ChallengeMatch(replies.Summary):
    challenge = fields.Nested(Challenge, required=True)


class Challenges(Schema):
    matches = List(fields.Nested(ChallengeMatch))


@blueprint.get("/me/challenges")
@signed_in
@blueprint.response(200, Challenges)
def my_challenges() -> Response:
    """The matches that await your answer, newest first."""
    return reply({"matches": challenges.listed(potager(), me().player)})


@blueprint.get("/matches/<id>/challenge")
@signed_in
@blueprint.response(200, Challenge)
def show_challenge(id: str) -> Response:
    """Who has been challenged, for the table's creator and those seated or awaited at it."""
    return reply(challenges.show(potager(), id, me().player))


@blueprint.post("/matches/<id>/decline")
@signed_in
@blueprint.response(200, replies.View)
def decline(id: str) -> Response:
    """Refuse the seat that is kept for you. Sending it again is harmless."""
    return show_own(challenges.decline(potager(), id, me().player))


@blueprint.post("/matches/<id>/withdraw")
@signed_in
@blueprint.arguments(requests.OneSeat)
@blueprint.response(200, replies.View)
def withdraw(body: Json, id: str) -> Response:
    """As the table's creator, take back the challenge for one seat."""
    return show_own(challenges.withdraw(potager(), id, me().player, body["seat"]))
