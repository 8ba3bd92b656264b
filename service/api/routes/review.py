"""The review of a round."""

from flask import Response, request
from marshmallow import Schema, fields

from service.api.context import potager, reply, visitor
from service.api.parsing import Blueprint
from service.api.replies import Boolean, Dict, Integer, List, String
from service.records.review import progress

blueprint = Blueprint("review", __name__, description="What each seat could have known.")


class SecondOpinion(Schema):
    seq = Integer()
    seat = Integer()
    action = Dict()
    better = Dict(metadata={"description": "What the hard bot would have done."})
    gain = fields.Float(required=True, metadata={"description": "In its chance of winning."})


class Review(Schema):
    game = String()
    round = Integer()
    ready = Boolean()
    done = Integer(metadata={"description": "How many of the round's moves have been judged."})
    moves = Integer(allow_none=True)
    first = Integer(allow_none=True, metadata={"description": "The entry that dealt the round."})
    last = Integer(allow_none=True, metadata={"description": "The entry that ended it."})
    chart = Dict(allow_none=True, metadata={"description": "Each game has its own."})
    decisions = List(fields.Nested(SecondOpinion))


@blueprint.get("/matches/<id>/rounds/<int(min=1, max=999):round>/review")
@blueprint.response(200, Review)
@blueprint.alt_response(202, schema=Review, success=True)
def review_round(id: str, round: int) -> Response:
    """The review of a round that has ended. On a 202 a worker is at it: ask again."""
    review = progress.ask(potager(), id, visitor(), round, request.remote_addr or "")
    return reply(review, 200 if review["ready"] else 202)
