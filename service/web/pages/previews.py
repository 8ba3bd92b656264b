"""A match's preview. It is the same for everyone, so nothing here asks who is calling."""

from typing import NamedTuple

from flask import Blueprint, Response, request, url_for

from service.api import addressing
from service.api.context import potager
from service.play import views
from service.previews import pictures
from service.previews.drawing import fingerprint
from service.previews.wording import Wording
from service.validation import language
from service.validation.problems import NoSuchMatch

blueprint = Blueprint("previews", __name__)


class Preview(NamedTuple):
    """What `tags` in preview.html takes."""

    title: str
    description: str
    image: str  # a path on this site


@blueprint.app_template_global()
def absolute(path: str) -> str:
    return addressing.site() + path


def preview_of(id: str) -> Preview | None:
    """None for a private match, even to its players: a browser's share button may read the page."""
    app, at = potager(), request.args.get("at", type=int)
    try:
        history = pictures.moment(app, id, at)
    except NoSuchMatch:
        return None
    shown, players = pictures.spectators_view(history), list(history.match.players)
    image = url_for("previews.picture", id=id, at=shown["seq"], v=fingerprint(shown))
    named = views.named(shown, players, app.players.names(players))
    wording = Wording(named, language.current(), is_moment=at == shown["seq"])
    return Preview(wording.title(), wording.description(), image)


@blueprint.get("/m/<id>/preview.png")
def picture(id: str) -> Response:
    app = potager()
    shown = pictures.spectators_view(pictures.moment(app, id, request.args.get("at", type=int)))
    lasting = request.args.get("v") == fingerprint(shown)
    png = pictures.picture(app, pictures.marker_for(shown), request.remote_addr or "")
    return png_response(png, lasting=lasting)


def png_response(png: bytes, *, lasting: bool) -> Response:
    """`lasting` if the address stands for this picture alone. Even so, its match may be removed."""
    caching = "public, max-age=3600" if lasting else "no-cache"
    return Response(png, mimetype="image/png", headers={"Cache-Control": caching})
