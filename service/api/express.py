"""A short way past Flask for the two requests that make up play: a move, and the view after it.

It takes only their plainest form, with a bearer token, and calls the same use cases as the routes.
All else goes on to Flask, as does the wording of any refusal.
"""

import re
from collections.abc import Iterable
from io import BytesIO
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Flask, request

from games.contract import Json
from service import access, moves, views
from service.api.requests import PROMPT_LENGTH
from service.wiring import Potager

_ROUTE = re.compile(r"GET /api/v1/matches/(\w+)|POST /api/v1/matches/(\w+)/actions")
_SMALL = re.compile(r"[0-9]{1,3}")
_NOT_PLAIN = ("QUERY_STRING", "HTTP_ACCEPT_LANGUAGE", "HTTP_COOKIE")
_HEADERS = (("Cache-Control", "no-store"), ("Content-Type", "application/json"))
_FAILURE = "potager.failure"


def install(flask: Flask, app: Potager) -> None:
    long_way = flask.wsgi_app

    def express(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            view = _answer(app, environ)
        except Exception as failure:
            view, environ[_FAILURE] = None, failure
        if view is None:
            return long_way(environ, start_response)
        body = orjson.dumps(view)
        start_response("200 OK", [*_HEADERS, ("Content-Length", str(len(body)))])
        return [body]

    @flask.before_request
    def raise_failure() -> None:
        if _FAILURE in request.environ:
            raise request.environ.pop(_FAILURE)

    flask.wsgi_app = express  # type: ignore[method-assign]


def _answer(app: Potager, environ: WSGIEnvironment) -> Json | None:
    route = _ROUTE.fullmatch(f"{environ['REQUEST_METHOD']} {environ['PATH_INFO']}")
    scheme, _, token = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
    if not route or scheme != "Bearer" or any(map(environ.get, _NOT_PLAIN)):
        return None
    caller = app.players.authenticate(token)
    if caller is None:
        return None
    looked_at, played_in = route.groups()
    if looked_at:
        history = access.open_match(app, looked_at, caller.player)
    elif move := _move(environ):
        history = moves.act(app, played_in, caller.player, *move)
    else:
        return None
    return views.view(app, history, access.own_eyes(history.match, caller.player))


def _move(environ: WSGIEnvironment) -> tuple[str, Json] | None:
    length = environ.get("CONTENT_LENGTH", "")
    if not _SMALL.fullmatch(length):
        return None
    data = environ["wsgi.input"].read(int(length))
    environ["wsgi.input"] = BytesIO(data)
    try:
        body = orjson.loads(data)
    except orjson.JSONDecodeError:
        return None
    match body:
        case {"prompt": str(prompt), "action": dict(action), **more}:
            return None if more or len(prompt) > PROMPT_LENGTH else (prompt, action)
    return None
