"""Rematches."""

from flask import Response
from marshmallow import Schema, fields

from service.api.context import me, potager, reply, signed_in
from service.api.parsing import Blueprint
from service.api.replies import Boolean, List, String
from service.social import rematch

blueprint = Blueprint("rematches", __name__, description="Playing again at the same table.")


class Rematch(Schema):
    of = String(metadata={"description": "The old match. The seats below are its seats."})
    game = String()
    names = List(fields.String(allow_none=True))
    programs = List(fields.Boolean())
    numbered = List(fields.Integer(), metadata={"description": "Seats whose name is not clear."})
    possible = Boolean()
    agreed = List(fields.Integer())
    declined = List(fields.Integer())
    waiting_for = List(fields.Integer())
    match = String(allow_none=True, metadata={"description": "The new match, once all agree."})


class Rematches(Schema):
    rematches = List(fields.Nested(Rematch))


@blueprint.get("/matches/<id>/rematch")
@signed_in
@blueprint.response(200, Rematch)
def show_rematch(id: str) -> Response:
    """Who has agreed to play again."""
    return reply(rematch.show(potager(), id, me().player))


@blueprint.post("/matches/<id>/rematch")
@signed_in
@blueprint.response(200, Rematch)
def agree_to_rematch(id: str) -> Response:
    """Offer or accept a rematch. It begins, seats rotated, when every person has agreed."""
    return reply(rematch.agree(potager(), id, me().player))


@blueprint.delete("/matches/<id>/rematch")
@signed_in
@blueprint.response(200, Rematch)
def decline_rematch(id: str) -> Response:
    """Decline a rematch, or take back your agreement."""
    return reply(rematch.decline(potager(), id, me().player))


@blueprint.get("/me/rematches")
@signed_in
@blueprint.response(200, Rematches)
def my_rematches() -> Response:
    """The offers of a rematch that await your answer."""
    return reply({"rematches": rematch.awaiting(potager(), me().player)})
