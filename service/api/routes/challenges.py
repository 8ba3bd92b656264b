"""Challenges. One is made with `player:ID` among a new match's seats, and accepted by joining."""

from flask import Response
from marshmallow import Schema, fields

from games.contract import Json
from service.api import replies, requests
from service.api.context import me, potager, reply, signed_in
from service.api.parsing import Blueprint
from service.api.replies import List
from service.api.showing import show_own
from service.play import challenges

blueprint = Blueprint("challenges", __name__, description="Asking a player to play.")


class Challenges(Schema):
    matches = List(fields.Nested(replies.Summary))


@blueprint.get("/me/challenges")
@signed_in
@blueprint.response(200, Challenges)
def my_challenges() -> Response:
    """The matches that await your answer, newest first."""
    return reply({"matches": challenges.listed(potager(), me().player)})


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
