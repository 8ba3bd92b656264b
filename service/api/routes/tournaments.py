"""Tournaments."""

from flask import Response
from marshmallow import Schema, fields

from bots.kit import LEVELS
from games.contract import Json
from games.shapes import Choice, Integer
from service.api import requests
from service.api import tournament_schemas as schemas
from service.api.context import download, me, potager, reply, signed_in, visitor
from service.api.parsing import Blueprint
from service.api.repeats import once
from service.store.tournaments import Loaded
from service.tournaments import entering, spreadsheet, views
from service.validation.shapes import field
from tournaments.commands import MOST_ENTRANTS

blueprint = Blueprint("tournaments", __name__, description="Swiss and league tournaments.")


class Bots(Schema):
    level = field(Choice(LEVELS), required=True)
    count = field(Integer(1, MOST_ENTRANTS), load_default=1)


class Unchanged(Schema):
    after = fields.Integer(load_default=None, metadata={"description": "204 if this is its seq."})


def _show(loaded: Loaded, status: int = 200) -> Response:
    return reply(views.view(potager(), loaded, visitor()), status)


@blueprint.post("/tournaments")
@signed_in
@blueprint.arguments(schemas.NewTournament)
@blueprint.response(201, schemas.Tournament)
@once
def create_tournament(body: Json) -> Response:
    """Announce a tournament. Its organiser plays only by joining it."""
    return _show(entering.create(potager(), me().player, **body), 201)


@blueprint.get("/tournaments")
@blueprint.response(200, schemas.Tournaments)
def list_tournaments() -> Response:
    """Your latest tournaments, and the latest public ones."""
    return reply(views.listed(potager(), visitor()))


@blueprint.get("/tournaments/<id>")
@blueprint.arguments(Unchanged, location="query")
@blueprint.response(200, schemas.Tournament)
@blueprint.alt_response(204, success=True)
def show_tournament(query: Json, id: str) -> Response:
    """Its rounds so far, and its standings."""
    loaded = entering.open_tournament(potager(), id, visitor())
    return Response(status=204) if query["after"] == loaded.last.seq else _show(loaded)


@blueprint.get("/tournaments/<id>/standings.csv")
@blueprint.response(200, {"type": "string"}, content_type="text/csv")
def tournament_csv(id: str) -> Response:
    """The standings and the cross table, for a spreadsheet."""
    view = views.view(potager(), entering.open_tournament(potager(), id, visitor()), None)
    return download(Response(spreadsheet.as_csv(view), mimetype="text/csv"), "standings.csv")


@blueprint.post("/tournaments/<id>/join")
@signed_in
@blueprint.arguments(requests.Invitation)
@blueprint.response(200, schemas.Tournament)
def join_tournament(body: Json, id: str) -> Response:
    """Enter, also late, or come back after withdrawing or being paused."""
    return _show(entering.join(potager(), id, me().player, body["invite"] or ""))


@blueprint.post("/tournaments/<id>/withdraw")
@signed_in
@blueprint.response(200, schemas.Tournament)
def withdraw(id: str) -> Response:
    """Be paired no more. Your results stay, and a match that has begun goes on."""
    return _show(entering.withdraw(potager(), id, me().player))


@blueprint.post("/tournaments/<id>/bots")
@signed_in
@blueprint.arguments(Bots)
@blueprint.response(200, schemas.Tournament)
@once
def add_bots(body: Json, id: str) -> Response:
    """For the organiser."""
    return _show(entering.add_bots(potager(), id, me().player, **body))


@blueprint.delete("/tournaments/<id>/entrants/<entrant>")
@signed_in
@blueprint.response(200, schemas.Tournament)
def remove_entrant(id: str, entrant: str) -> Response:
    """For the organiser. Whoever is removed cannot come back."""
    return _show(entering.remove(potager(), id, me().player, entrant))


@blueprint.post("/tournaments/<id>/start")
@signed_in
@blueprint.response(200, schemas.Tournament)
def start_tournament(id: str) -> Response:
    """For the organiser: begin round 1 now."""
    return _show(entering.start(potager(), id, me().player))


@blueprint.post("/tournaments/<id>/end")
@signed_in
@blueprint.response(200, schemas.Tournament)
def end_tournament(id: str) -> Response:
    """For the organiser: make the standings final as they are."""
    return _show(entering.end(potager(), id, me().player))
