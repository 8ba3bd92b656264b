"""The table. Its page holds no card: all that it shows comes through the API."""

from contextlib import suppress

from flask import Blueprint, Response, render_template

from games.contract import Json
from service.api.context import potager, visitor
from service.api.requests import Invitation
from service.api.routes.preferences import preferences_of
from service.people import hosts
from service.play import access, seating
from service.validation import language
from service.validation.problems import Problem
from service.web.game_pages import PAGES
from service.web.page_calls import read_call
from service.web.pages.previews import preview_of
from service.web.panels import panels_for
from service.web.responses import allow_framing

blueprint = Blueprint("match", __name__)


@blueprint.app_template_global()
def preferences(anonymous: bool) -> Json:
    """They come with the page, so that the table is never first drawn without them."""
    return preferences_of(None if anonymous else visitor())


@blueprint.app_template_global()
def why_no_seat(id: str) -> str:
    """For a reader whose seat was freed, and who may no longer be able to see the table."""
    with suppress(Problem):
        if access.was_unseated(potager().matches.load(id).match, visitor()):
            return language.translate(access.unseated().message, language.current())
    return ""


@blueprint.get("/m/<id>")
def table(id: str) -> str:
    try:
        match = access.open_match(potager(), id, visitor()).match
    except Problem:
        # Not a 404: the fragment, which only the browser sees, may hold a private table's invite.
        return render_template("match.html", id=id, closed=True)
    host = visitor() is not None and hosts.host(potager(), match) == visitor()
    panels, played = panels_for(match, visitor()), PAGES[match.game_id]
    board = [f"games/{played.id}/board.js"] if played.playable else []
    return render_template(
        "match.html",
        id=id,
        seq=match.seq,
        host=host,
        panels=panels,
        played=played,
        scripts=[*board, *(f"js/{name}.js" for name in panels)],
        preview=preview_of(id),
    )


@blueprint.post("/m/<id>/invite")
def check_invite(id: str) -> Response:
    """Refuses as joining would, but takes no seat. A POST keeps the invite out of access logs."""
    invite = read_call(Invitation())["invite"] or ""
    match = potager().matches.load(id).match
    access.check_invite(match, visitor(), invite)
    seating.open_seat(match, visitor())
    return Response(status=204)


@blueprint.get("/m/<id>/bare")
def bare_table(id: str) -> str:
    allow_framing()
    return render_template("match.html", id=id, on_show=True, bare=True)


@blueprint.get("/tv")
def tv() -> str:
    return render_template("match.html", on_show=True)


@blueprint.get("/tv/bare")
def bare_tv() -> str:
    allow_framing()
    return render_template("match.html", on_show=True, bare=True)
