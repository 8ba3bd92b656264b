"""Reporting a name or a message at a table. It is a page apart, to keep the table light."""

from flask import Blueprint, render_template

from service.api.context import potager, visitor
from service.play import access, views
from service.social import chat

blueprint = Blueprint("report_pages", __name__)


@blueprint.get("/m/<id>/report")
def report(id: str) -> str:
    app, reader = potager(), visitor()
    match = access.open_match(app, id, reader).match
    own, seated = match.seat_of(reader), views.people(app, match)
    # Without their ids, which a spectator is not told.
    others = {seat: each | {"id": None} for seat, each in seated.items() if seat != own}
    said = chat.read(app, id, reader, 0) if reader and own is not None else []
    messages = [each for each in reversed(said) if each["seat"] != own]
    return render_template("report.html", id=id, others=others, messages=messages)
