"""Who a browser plays as: signing in, and going back to a player that it has kept."""

import re
from typing import NamedTuple

from flask import Blueprint, Response, abort, render_template, request
from marshmallow import Schema, fields

from service.api import session
from service.api.context import caller, named, potager, reply, visitor
from service.api.parsing import read_json
from service.api.repeats import PRESS_HEADER
from service.api.routes.account import SignInSecret
from service.people import accounts
from service.store.players import digest
from service.validation import language, shapes
from service.validation.problems import Problem
from service.web.page_calls import read_call

MOST_PLAYERS = 10  # in one browser: each has a cookie, which goes with every request
OUR_PAGE = re.compile(r"(/[\w-]+)+", re.ASCII)

blueprint = Blueprint("sign_in", __name__)


class Switch(Schema):
    player = fields.String(required=True)


class Browser(NamedTuple):
    player: str | None
    signed_out: str | None  # why, if it still holds a token that no longer works
    others: dict[str, str]  # the names of the players that it can switch to, by id


@blueprint.app_template_global()
def browser() -> Browser:
    player = visitor()
    others = potager().players.names(each for each in _live_tokens() if each != player)
    ended = session.token() if player is None else None
    return Browser(player, ended and _why_ended(ended), others)


def _why_ended(token: str) -> str:
    if potager().players.is_shut_out(token):
        return language.translate("The site's host has banned this player.", language.current())
    return language.translate("This browser was signed out.", language.current())


@blueprint.app_template_global()
def has_matches() -> bool:
    player = visitor()
    return player is not None and accounts.has_matches(potager(), player)


@blueprint.app_template_global()
def can_recover() -> bool:
    player = visitor()
    return player is not None and accounts.can_recover(potager(), player)


@blueprint.app_template_global()
def sends_mail() -> bool:
    return bool(potager().settings.smtp_url)


@blueprint.get("/whoami")
def whoami() -> Response:
    """For a page that may be out of date. A stranger has an empty id."""
    return reply(named(visitor() or ""))


@blueprint.get("/sign-in")
def page() -> str:
    onward = request.args.get("next", "")
    return render_template("sign_in.html", onward=onward if OUR_PAGE.fullmatch(onward) else "")


@blueprint.post("/sign-in")
def sign_in() -> Response:
    """As POST /api/v1/devices, but the token goes into a cookie and never reaches a script."""
    if not session.from_our_page():
        abort(403)
    secret = shapes.read(SignInSecret(), read_json(request.get_data()), "")["secret"]
    held = _live_tokens()
    if len(held) >= MOST_PLAYERS:
        raise Problem(
            409,
            "too_many_players",
            "This browser holds %(most)s players already. Sign one out first.",
            most=MOST_PLAYERS,
        )
    # The same press makes the same device, so a lost reply neither wastes a link nor adds two.
    press, label = request.headers.get(PRESS_HEADER, ""), request.user_agent.string
    key = press and digest(secret + press)
    player = accounts.identify(potager(), secret, request.remote_addr or "", key)
    return _play_as(player, held.get(player) or accounts.add_device(potager(), player, label, key))


@blueprint.post("/switch-player")
def switch_player() -> Response:
    player = read_call(Switch())["player"]
    if not (token := _live_tokens().get(player)):
        raise Problem(404, "not_found", "That player has been signed out of this browser.")
    return _play_as(player, token)


def _live_tokens() -> dict[str, str]:
    """Of each player that this browser is signed in as, now or in waiting."""
    authenticate = potager().players.authenticate
    current, token = visitor(), session.token()
    held = {current: token} if current and token else {}
    kept = session.kept_tokens().items()
    return held | {
        player: each for player, each in kept if player not in held and authenticate(each)
    }


def _play_as(player: str, token: str) -> Response:
    """The player until now is kept if they have matches, and is otherwise signed out."""
    response, held, former = Response(status=204), _live_tokens(), caller()
    for other, kept in session.kept_tokens().items():
        # A ban may be lifted, and this may be the only copy of the token.
        if other not in (player, *held) and not potager().players.is_shut_out(kept):
            session.drop(response, other)
    if former and former.player in held.keys() - {player}:
        if has_matches():
            session.keep(response, held[former.player])
        else:
            accounts.revoke(potager(), *former)
            session.drop(response, former.player)
    session.sign_in(response, token)
    return response
