"""Records: export, import and fork."""

from flask import Response, request
from marshmallow import Schema, fields, post_load

from games.contract import Json
from games.shapes import Choice, Integer
from service.api import replies
from service.api.context import download, me, potager, reply, signed_in, visitor
from service.api.parsing import Blueprint, body_chunks
from service.api.repeats import once
from service.api.showing import show_own
from service.play import access
from service.records import forking, keeping, reading, results
from service.records.schemas import FRESH, SAME, Record
from service.validation.fields import LONGEST_TURN, VISIBILITIES
from service.validation.shapes import Keyword, field

blueprint = Blueprint("records", __name__, description="Keeping, checking and forking past play.")


class NewFork(Schema):
    at = field(
        Integer(1, 10**9),
        required=True,
        metadata={"description": "The entry to start after, or any entry of the turn."},
    )
    start = field(
        Choice((forking.TURN, forking.MOVE)),
        data_key="from",
        load_default=forking.TURN,
        metadata={"description": "move starts just after that entry, with the round's history."},
    )
    seats = fields.List(Keyword(), required=True, metadata={"description": "As for a new match."})
    cards = field(
        Choice((SAME, FRESH)),
        load_default=SAME,
        metadata={"description": "fresh deals again what the seat marked me could not know."},
    )
    visibility = field(Choice(VISIBILITIES))
    turn_seconds = field(Integer(1, LONGEST_TURN), allow_none=True)

    @post_load
    def fork(self, data: Json, **_: object) -> forking.Fork:
        return forking.Fork(**data)


@blueprint.get("/matches/<id>/export")
@blueprint.response(200, Record)
def export_match(id: str) -> Response:
    """The record of a match that is over, with its seed and every card."""
    record = keeping.export(potager(), access.open_match(potager(), id, visitor()))
    return download(reply(record), f"{record['game']}-{record['commitment'][:8]}.json")


@blueprint.post("/imports")
@signed_in
@blueprint.doc(requestBody={"required": True, "content": {"application/json": {"schema": Record}}})
@blueprint.response(201, replies.View)
@once
def import_record() -> Response:
    """Verify a record, and keep it as an unlisted, unrated match."""
    potager().limits.spend(keeping.IMPORTS, me().player)
    potager().limits.spend(keeping.IMPORTS_AN_ADDRESS, request.remote_addr or "")
    request.max_content_length = reading.MOST_BYTES
    return show_own(keeping.import_record(potager(), body_chunks(request)), 201)


@blueprint.post("/matches/<id>/forks")
@signed_in
@blueprint.arguments(NewFork)
@blueprint.response(201, replies.NewView)
@once
def fork_match(wanted: forking.Fork, id: str) -> Response:
    """Play on from a move or a turn of a round that has ended, as a new unrated match."""
    history = forking.fork(potager(), id, me().player, wanted)
    return show_own(history, 201, invite=access.invite(history.match))


@blueprint.get("/me/results.csv")
@signed_in
@blueprint.response(200, {"type": "string"}, content_type="text/csv")
def my_results() -> Response:
    """Your matches that are over, latest first, for a spreadsheet."""
    table = Response(results.as_csv(potager(), me().player), mimetype="text/csv")
    return download(table, "potager-results.csv")
