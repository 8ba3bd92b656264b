"""The notebook."""

from flask import Response
from marshmallow import Schema, fields, validate

from games import shapes
from games.contract import Json
from service.api import requests
from service.api.context import me, potager, reply, signed_in, visitor
from service.api.parsing import Blueprint
from service.api.replies import Dict, Integer, String
from service.play import notebook
from service.validation.fields import Longest, Text
from service.validation.shapes import field

blueprint = Blueprint("notebook", __name__, description="What can be deduced, and private marks.")

NAME_LENGTH, MARK_LENGTH = 32, 100
NULL = {"type": "null"}


class Reading(requests.Moment):
    odds = fields.Boolean(load_default=False, metadata={"description": "Also give the odds."})


class Marks(Schema):
    round = field(shapes.Integer(1, 100), required=True)
    marks = Dict(
        keys=Text(validate=Longest(NAME_LENGTH)),
        values=Text(validate=Longest(MARK_LENGTH)),
        validate=validate.Length(max=notebook.MOST_MARKS),
    )


class MarkChanges(Marks):
    marks = Dict(
        keys=Text(validate=Longest(NAME_LENGTH)),
        values=Text(validate=Longest(MARK_LENGTH), allow_none=True),
        validate=validate.Length(max=notebook.MOST_MARKS),
    )


class Page(Schema):
    game = String()
    seq = Integer()
    round = Integer()
    seat = Integer(allow_none=True)
    marks = Dict(values=fields.String(), allow_none=True)


Notebook = Page.from_dict(
    {
        key: fields.Raw(required=True, allow_none=True, metadata={"anyOf": [schema, NULL]})
        for key, schema in notebook.KEYS.items()
    },
    name="Notebook",
)


@blueprint.get("/matches/<id>/notebook")
@blueprint.arguments(Reading, location="query")
@blueprint.response(200, Notebook)
def read_notebook(query: Json, id: str) -> Response:
    """What follows for certain from all that you have seen of a round."""
    return reply(notebook.read(potager(), id, visitor(), **query))


@blueprint.put("/matches/<id>/notebook/marks")
@signed_in
@blueprint.arguments(Marks)
@blueprint.response(200, Marks)
def mark_notebook(body: Json, id: str) -> Response:
    """Replace your private marks for the latest round."""
    return reply(notebook.mark(potager(), id, me().player, **body))


@blueprint.patch("/matches/<id>/notebook/marks")
@signed_in
@blueprint.arguments(MarkChanges)
@blueprint.response(200, Marks)
def change_marks(body: Json, id: str) -> Response:
    """Change some of your private marks for a round, and keep the rest. null removes one."""
    return reply(notebook.change_marks(potager(), id, me().player, **body))
