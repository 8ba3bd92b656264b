"""A short way past Flask for the two requests that make up play: a move, and the view after it.

It takes only their plainest form, and calls the same use cases as the routes. All else goes on to
Flask, as does the wording of any refusal.
"""

import re
from collections.abc import Iterable
from io import BytesIO
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Flask, Request, request

from games.contract import Json
from projections.history import History
from service import access, moves, views
from service.api.requests import PROMPT_LENGTH
from service.api.showing import translate
from service.web import responses, session
from service.wiring import Potager

_ROUTE = re.compile(r"GET /api/v1/matches/(\w+)|POST /api/v1/matches/(\w+)/actions")
_SMALL = re.compile(r"[0-9]{1,3}")
_OF_BROWSERS = frozenset(("HTTP_ACCEPT_LANGUAGE", "HTTP_COOKIE", "HTTP_X_POTAGER_PAGE"))
_HEADERS = (("Cache-Control", "no-store"), ("Content-Type", "application/json"))
_FAILURE = "potager.failure"


def install(flask: Flask, app: Potager) -> None:
    long_way = flask.wsgi_app

    def express(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        route = _ROUTE.fullmatch(f"{environ['REQUEST_METHOD']} {environ['PATH_INFO']}")
        if not route or environ.get("QUERY_STRING"):
            return long_way(environ, start_response)
        browser = None if _OF_BROWSERS.isdisjoint(environ) else Request(environ, False)
        try:
            view = _answer(app, environ, browser, *route.groups())
        except Exception as failure:
            view, environ[_FAILURE] = None, failure
        if view is None:
            return long_way(environ, start_response)
        body = orjson.dumps(translate(view, browser) if browser else view)
        encoding: dict[str, str] = {}
        if browser and session.from_our_page(browser):
            body, encoding = responses.compress(body, browser)
        start_response("200 OK", [*_HEADERS, ("Content-Length", str(len(body))), *encoding.items()])
        return [body]

    @flask.before_request
    def raise_failure() -> None:
        if _FAILURE in request.environ:
            raise request.environ.pop(_FAILURE)

    flask.wsgi_app = express  # type: ignore[method-assign]


def _answer(
    app: Potager, environ: WSGIEnvironment, browser: Request | None, looked_at: str, played_in: str
) -> Json | None:
    if "HTTP_AUTHORIZATION" in environ:
        scheme, _, token = environ["HTTP_AUTHORIZATION"].partition(" ")
        if scheme != "Bearer":
            return None
    else:
        token = browser and session.token(browser)
    if looked_at:
        return _look(app, looked_at, token)
    move = _move(environ)
    return _play(app, played_in, token, *move) if move and token else None


def _look(app: Potager, id: str, token: str | None) -> Json | None:
    if token is None:
        return _own_view(app, access.open_match(app, id, None), None)
    caller = app.players.authenticate(token)
    return caller and _own_view(app, access.open_match(app, id, caller.player), caller.player)


def _play(app: Potager, id: str, token: str, prompt: str, action: Json) -> Json | None:
    # The append checks a familiar token itself. Nothing is decided for any other before it has
    # been checked, since the time taken could tell on a hand.
    caller = app.players.familiar(token)
    history = caller and moves.act_at_once(app, id, caller.player, prompt, action, caller.signed_in)
    if not history:
        caller = app.players.authenticate(token)
        history = caller and moves.act_afresh(app, id, caller.player, prompt, action)
    return _own_view(app, history, caller.player) if caller and history else None


def _own_view(app: Potager, history: History, player: str | None) -> Json:
    return views.view(app, history, access.own_eyes(history.match, player))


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
