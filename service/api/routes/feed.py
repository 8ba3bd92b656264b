"""The feeds: a match's, and a player's own."""

from collections.abc import Iterator

from flask import Response, current_app, request
from marshmallow import Schema
from webargs.fields import DelimitedList

from games.contract import Json
from games.shapes import Choice
from service.api import requests
from service.api.context import caller, me, potager, signed_in, visitor
from service.api.feed import inbox_stream
from service.api.feed.inbox import EXTRA_TYPES, Inbox
from service.api.feed.messages import EXTRAS
from service.api.feed.stream import stream
from service.api.feed.topics import TOPICS
from service.api.feed.watcher import Reader
from service.api.parsing import Blueprint
from service.play import access
from service.store.feeds import FEEDS_A_PLAYER, FEEDS_AN_ADDRESS
from service.validation import language, shapes

blueprint = Blueprint("feed", __name__, description="Following matches live.")

RESUME = "Last-Event-ID"


class Following(requests.After):
    extras = DelimitedList(
        shapes.field(Choice((*EXTRAS, *TOPICS))),
        data_key="with",
        load_default=list,
        metadata={
            "description": "`view` and `notebook` add those keys to each entry, as they stand just"
            " after it. `chat` and `rematch` add events of those names, for a seat only."
        },
    )


class MoreTypes(Schema):
    types = DelimitedList(
        shapes.field(Choice(EXTRA_TYPES)),
        data_key="with",
        load_default=list,
        metadata={"description": "Further types of message to send."},
    )


@blueprint.get("/matches/<id>/feed")
@blueprint.doc(parameters=[{"in": "header", "name": RESUME, "schema": {"type": "integer"}}])
@blueprint.arguments(Following, location="query")
@blueprint.response(200, {"type": "string"}, content_type="text/event-stream")
@blueprint.alt_response(204, description="The match is over and nothing follows.", success=True)
def follow(query: Json, id: str) -> Response:
    """Server-Sent Events: one message an entry, with no gaps and no repeats.

    The feed closes after the match's last entry, except for a seat that has asked for chat or
    rematch. Last-Event-ID wins over after.
    """
    if resumed := request.headers.get(RESUME):
        query |= shapes.read(requests.After(), {"after": resumed}, RESUME)
    history = access.open_match(potager(), id, visitor())
    hub, player = current_app.extensions["hub"], visitor()
    client = player or request.remote_addr or ""
    wanted = frozenset(query["extras"])
    extras, topics = wanted.intersection(EXTRAS), wanted.intersection(TOPICS if player else ())
    reader = Reader(id, caller(), client, extras, language.current(), topics)
    has_every_entry = history.match.ended and query["after"] >= history.seq
    if has_every_entry and not reader.hears_topics(reader.audience(history.match)):
        return Response(status=204)  # which tells an EventSource not to reconnect
    potager().feeds.check(client, FEEDS_A_PLAYER if player else FEEDS_AN_ADDRESS)
    return _events(stream(potager(), hub, request.environ, reader, query["after"]))


@blueprint.get("/me/feed")
@signed_in
@blueprint.arguments(MoreTypes, location="query")
@blueprint.response(200, {"type": "string"}, content_type="text/event-stream")
def follow_mine(query: Json) -> Response:
    """Server-Sent Events for all of your matches: `turn`, `challenge` and `ended`.

    Each has `type`, and the id of its `match`. Every turn and challenge that is waiting comes
    first, so there is nothing to resume.
    """
    potager().feeds.check(me().player, FEEDS_A_PLAYER)
    hub, inbox = current_app.extensions["hub"], Inbox(me(), frozenset(query["types"]))
    return _events(inbox_stream.stream(potager(), hub, request.environ, inbox))


def _events(messages: Iterator[bytes]) -> Response:
    return Response(
        messages,
        headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"},
        content_type="text/event-stream; charset=utf-8",
    )
