"""Matches: opening, listing, looking and moving."""

from flask import Response, request

from games.commands import Plan
from games.contract import Json
from service.api import replies, requests
from service.api.context import me, potager, reply, signed_in, visitor
from service.api.parsing import Blueprint
from service.api.repeats import once
from service.api.showing import show, show_own
from service.play import access, lists, moves, seating, undoing, views
from service.play.recap import recap

blueprint = Blueprint("matches", __name__, description="Playing, watching and replaying.")

SEQ_HEADER = "X-Potager-Seq"


@blueprint.post("/matches")
@signed_in
@blueprint.arguments(requests.NewMatch)
@blueprint.response(201, replies.NewView)
@once
def create_match(plan: Plan) -> Response:
    """Open a table. The match starts when no seat is open."""
    history = seating.create(potager(), me().player, plan)
    return show_own(history, 201, invite=access.invite(history.match))


@blueprint.get("/matches")
@blueprint.arguments(requests.Filters, location="query")
@blueprint.response(200, replies.Summaries)
def list_matches(query: Json) -> Response:
    """Public matches, latest activity first."""
    return reply(lists.public_matches(potager(), **query))


@blueprint.get("/matches/<id>")
@blueprint.arguments(requests.Moment, location="query")
@blueprint.response(200, replies.View)
def show_match(query: Json, id: str) -> Response:
    """Your view, now or just after any entry.

    Another seat's eyes, or all cards up, are allowed only for rounds that have ended.
    """
    return show(*access.moment(potager(), id, visitor(), query["at"], query["eyes"]))


@blueprint.post("/matches/<id>/actions")
@signed_in
@blueprint.arguments(requests.Move)
@blueprint.response(200, replies.View)
@blueprint.alt_response(204, description=f"{SEQ_HEADER} has the view's `seq`.", success=True)
def act(body: Json, id: str) -> Response:
    """Answer a prompt. The reply comes once the move is on disk; sending it again is harmless.

    A client that reads its views from the feed may send `Prefer: return=minimal`, for a 204.
    """
    history = moves.act(potager(), id, me().player, body["prompt"], body["action"])
    if request.headers.get("Prefer") == "return=minimal":
        return Response(status=204, headers={SEQ_HEADER: str(history.seq)})
    return show_own(history)


@blueprint.post("/matches/<id>/undo")
@signed_in
@blueprint.arguments(requests.Undo)
@blueprint.response(200, replies.View)
def undo(body: Json, id: str) -> Response:
    """Take back the move that your view offers as undo. Sending it again is harmless."""
    return show_own(undoing.undo(potager(), id, me().player, body["seq"]))


@blueprint.get("/matches/<id>/log")
@blueprint.arguments(requests.LogPage, location="query")
@blueprint.response(200, replies.Entries)
def read_log(query: Json, id: str) -> Response:
    """The entries, with what you may not know left out."""
    return reply(views.log(potager(), id, visitor(), query["after"], query["eyes"]))


@blueprint.get("/matches/<id>/recap")
@signed_in
@blueprint.response(200, replies.Recap)
def show_recap(id: str) -> Response:
    """The entries since the last move that you made yourself."""
    return reply(recap(potager(), id, me().player))
