"""Answering with a view."""

from flask import Response

from events.redaction import Viewer
from projections.history import History
from service import access, language, views
from service.api.context import potager, reply, visitor


def show(history: History, viewer: Viewer, status: int = 200, **extra: object) -> Response:
    view = views.view(potager(), history, viewer)
    if view["prompt"] and view["prompt"]["barred"]:
        tongue = language.current()
        for barred in view["prompt"]["barred"]:
            barred["rule"] = language.translate(barred["rule"], tongue)
    return reply(view | extra, status)


def show_own(history: History, status: int = 200, **extra: object) -> Response:
    return show(history, access.own_eyes(history.match, visitor()), status, **extra)
