"""Reporting a name or a message at a table. It is a page apart, to keep the table light."""

from flask import Blueprint, render_template

from service.api.context import potager, visitor
from service.people import rivals
from service.play import access
from service.social import chat

blueprint = Blueprint("report_pages", __name__)


@blueprint.get("/m/<id>/report")
def report(id: str) -> str:
    app, reader = potager(), visitor()
    match = access.open_match(app, id, reader).match
    seats, own = list(match.players), match.seat_of(reader)
    others = rivals.named(app, (each for each in seats if each != reader))
    # Without their ids, which a spectator is not told.
    people = [{"seat": seats.index(each.pop("id"))} | each for each in others]
    said = chat.read(app, id, reader, 0) if reader and own is not None else []
    messages = [each for each in reversed(said) if each["seat"] != own]
    return render_template("report.html", id=id, people=people, messages=messages)
