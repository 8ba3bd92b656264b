"""Reporting a name or a message to the host."""

from flask import Response, request
from marshmallow import Schema, ValidationError, validates_schema

from games.contract import Json
from games.shapes import Integer
from service.api.context import me, potager, signed_in
from service.api.parsing import Blueprint
from service.social import reporting
from service.validation.fields import Longest, Text
from service.validation.problems import Reason
from service.validation.shapes import field, plain

blueprint = Blueprint("reports", __name__, description="Telling the host of rude names and chat.")


class Noted(Schema):
    note = Text(load_default=None, validate=Longest(reporting.NOTE_LENGTH))


class TableReport(Noted):
    seat = field(Integer(0, 9), metadata={"description": "Whose name is reported."})
    message = field(Integer(1, 10**9), metadata={"description": "A chat message's id."})

    @validates_schema
    def one_subject(self, data: Json, **_: object) -> None:
        if ("seat" in data) == ("message" in data):
            raise ValidationError(Reason("Give either seat or message."))


@blueprint.post("/players/<id>/reports")
@signed_in
@blueprint.arguments(Noted)
@blueprint.response(204)
def report_player(body: Json, id: str) -> Response:
    """Report a player's name. They are not told, and a repeat makes no second report."""
    reporting.report_player(potager(), _complaint(body), plain(id))
    return Response(status=204)


@blueprint.post("/matches/<id>/reports")
@signed_in
@blueprint.arguments(TableReport)
@blueprint.response(204)
def report_at_a_table(body: Json, id: str) -> Response:
    """Report the name in a `seat` or, if you have a seat yourself, a chat `message`."""
    if "seat" in body:
        reporting.report_seat(potager(), _complaint(body), id, body["seat"])
    else:
        reporting.report_message(potager(), _complaint(body), id, body["message"])
    return Response(status=204)


def _complaint(body: Json) -> reporting.Complaint:
    return reporting.Complaint(me().player, request.remote_addr or "", body["note"] or "")
