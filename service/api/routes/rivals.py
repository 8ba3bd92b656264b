"""Finding people to play, and keeping some away."""

from flask import Response
from marshmallow import Schema, fields

from games.contract import Json
from games.shapes import Choice
from service.api import replies
from service.api.context import me, potager, reply, signed_in
from service.api.parsing import Blueprint
from service.api.repeats import once
from service.api.replies import List
from service.api.showing import show_own
from service.people import rivals
from service.social import blocking, matchmaking
from service.store.blocks import CHALLENGERS
from service.validation.shapes import field, plain

blueprint = Blueprint("rivals", __name__, description="Whom you play, and whom you do not.")


class Players(Schema):
    players = List(fields.Nested(replies.Player))


class Challengers(Schema):
    allowed = field(Choice(CHALLENGERS), required=True)


@blueprint.post("/matchmaking/<game>")
@signed_in
@blueprint.response(200, replies.View)
@once
def play_a_person(game: str) -> Response:
    """Take a seat at the fitting public table that is nearest in rating, or open one."""
    return show_own(matchmaking.find_table(potager(), me().player, plain(game)))


@blueprint.get("/me/rivals")
@signed_in
@blueprint.response(200, Players)
def my_rivals() -> Response:
    """Those whom you have played lately, latest first."""
    return reply({"players": rivals.recent(potager(), me().player)})


@blueprint.get("/me/challengers")
@signed_in
@blueprint.response(200, Challengers)
def show_challengers() -> Response:
    """Who may challenge you."""
    return reply({"allowed": potager().blocks.challengers(me().player)})


@blueprint.put("/me/challengers")
@signed_in
@blueprint.arguments(Challengers)
@blueprint.response(200, Challengers)
def choose_challengers(body: Json) -> Response:
    """Take challenges from anyone, from those whom you have played, or from nobody."""
    potager().blocks.set_challengers(me().player, body["allowed"])
    return reply(body)


@blueprint.get("/me/blocks")
@signed_in
@blueprint.response(200, Players)
def my_blocks() -> Response:
    """Those whom you have blocked."""
    return reply({"players": blocking.blocked(potager(), me().player)})


@blueprint.put("/me/blocks/<id>")
@signed_in
@blueprint.response(204)
def block(id: str) -> Response:
    """Block a player: no challenge, no chat, and no seat at your tables. They are not told."""
    blocking.block(potager(), me().player, plain(id))
    return Response(status=204)


@blueprint.delete("/me/blocks/<id>")
@signed_in
@blueprint.response(204)
def unblock(id: str) -> Response:
    """Lift a block."""
    blocking.unblock(potager(), me().player, plain(id))
    return Response(status=204)
