"""What a route has to hand: the use cases, and who is calling."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

import orjson
from flask import Response, current_app, g, request
from flask_smorest import Blueprint

from games.contract import Json
from projections.programs import is_program
from service.api import session
from service.people import sanctions
from service.store.players import Caller
from service.store.potager import Potager
from service.validation.problems import Problem, Reason

P = ParamSpec("P")
R = TypeVar("R")

# These only give a player a new match, so any page may ask for whoever its browser is now.
_FRESH_STARTS = ("/matches", "/join", "/forks", "/imports")


def potager() -> Potager:
    app: Potager = current_app.extensions["potager"]
    return app


def caller() -> Caller | None:
    """A bad bearer token is refused. A stale cookie only makes its visitor a stranger."""
    known = _token_holder()
    if known is None and _bearer() is not None:
        raise unauthorized()
    return known


def _bearer() -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _token_holder() -> Caller | None:
    if "caller" not in g:
        token = session.token() if (bearer := _bearer()) is None else bearer
        g.caller = potager().players.authenticate(token) if token else None
    found: Caller | None = g.caller
    return found


def visitor() -> str | None:
    """The calling player's id, if there is one."""
    return known.player if (known := caller()) else None


def me() -> Caller:
    if known := caller():
        return known
    refuse_banned(session.token())
    raise unauthorized()


def refuse_banned(token: str | None) -> None:
    if token and potager().players.is_shut_out(token):
        raise sanctions.banned()


def refuse_banned_bearer() -> None:
    """Runs before every route of the API, since some never ask who is calling."""
    if (token := _bearer()) and _token_holder() is None:
        refuse_banned(token)


def named(player: str) -> Json:
    name = potager().players.names([player]).get(player, "")
    return {"id": player, "name": name, "program": is_program(player)}


def unauthorized() -> Problem:
    message = Reason("You are signed out. Reload the page, or open Account to sign in again.")
    return Problem(401, "unauthorized", "This needs a valid token.", message=message)


def _refuse_stale_page(player: str) -> None:
    """A page that shows one player must not rename, resign or delete another."""
    shown = request.headers.get(session.PLAYER_HEADER) or player
    if shown != player and request.method != "GET" and not request.path.endswith(_FRESH_STARTS):
        raise Problem(
            409, "other_player", "This browser now plays as someone else, so nothing was changed."
        )


def signed_in(route: Callable[P, R]) -> Callable[P, R]:
    """Goes just under the route decorator, so that the token is checked before the body."""

    @wraps(route)
    def checked(*args: P.args, **kwargs: P.kwargs) -> R:
        _refuse_stale_page(me().player)
        return route(*args, **kwargs)

    return Blueprint.doc(security=[{"token": []}])(checked)  # type: ignore[no-any-return]


def reply(body: object, status: int = 200) -> Response:
    """Encoded directly: dumping through the schemas is slow, so tests hold the two together."""
    return encoded_reply(orjson.dumps(body), status)


def encoded_reply(body: bytes, status: int) -> Response:
    return Response(body, status, {"Cache-Control": "no-store"}, content_type="application/json")


def download(response: Response, name: str) -> Response:
    response.headers.set("Content-Disposition", "attachment", filename=name)
    response.cache_control.no_store = True
    return response
