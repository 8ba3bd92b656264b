"""Table chat."""

from flask import Response, request
from marshmallow import Schema, fields

from games.contract import Json
from service.api import requests
from service.api.context import me, potager, reply, signed_in
from service.api.parsing import Blueprint
from service.api.repeats import PRESS_HEADER
from service.api.replies import Boolean, Integer, List, String
from service.social import chat
from service.validation.fields import Longest, Text

blueprint = Blueprint("chat", __name__, description="Talk among those who have a seat.")


class Remark(Schema):
    text = Text(required=True, validate=Longest(chat.LENGTH))


class Message(Schema):
    id = Integer()
    at = String()
    seat = Integer(allow_none=True, metadata={"description": "Null if the writer has left."})
    name = String()
    program = Boolean()
    text = String()


class Messages(Schema):
    messages = List(fields.Nested(Message))


@blueprint.get("/matches/<id>/chat")
@signed_in
@blueprint.arguments(requests.After, location="query")
@blueprint.response(200, Messages)
def read_chat(query: Json, id: str) -> Response:
    """The table's messages, oldest first. Give the last id that you have as `after`."""
    return reply({"messages": chat.read(potager(), id, me().player, query["after"])})


@blueprint.post("/matches/<id>/chat")
@signed_in
@blueprint.arguments(Remark)
@blueprint.response(201, Message)
def say(body: Json, id: str) -> Response:
    """Say something to the others who have a seat."""
    press = request.headers.get(PRESS_HEADER, "")
    return reply(chat.say(potager(), id, me().player, body["text"], press), 201)
