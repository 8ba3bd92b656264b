"""Players."""

from flask import Response, request

from games.contract import Json
from projections.programs import is_program
from service.api import door, replies, requests, session
from service.api.context import me, named, potager, refuse_banned, reply, signed_in
from service.api.parsing import Blueprint
from service.people import sanctions
from service.play import lists
from service.store.limits import NEW_PLAYERS
from service.validation import names

blueprint = Blueprint("players", __name__, description="Who you are. There is no sign-up.")


@blueprint.post("/players")
@blueprint.arguments(requests.Newcomer)
@blueprint.response(201, replies.NewPlayer)
def create_player(body: Json) -> Response:
    """Become a player. Keep the token: it is shown only once."""
    from_page, players = session.from_our_page(), potager().players
    if from_page and (known := players.authenticate(request.cookies.get(session.COOKIE, ""))):
        return reply(named(known.player))  # the page is older than its browser's player
    refuse_banned(session.token())
    names.check(body["name"], program=body["program"])
    source = request.remote_addr or ""
    door.admit(potager(), body["passphrase"], body["invite_link"], source)
    potager().limits.spend(NEW_PLAYERS, source)
    id, token = players.create(
        body["name"], request.user_agent.string[:200], program=body["program"]
    )
    if not from_page:
        return reply(named(id) | {"token": token}, 201)
    response = reply(named(id), 201)
    session.sign_in(response, token)
    return response


@blueprint.get("/me")
@signed_in
@blueprint.response(200, replies.Player)
def show_me() -> Response:
    """Your id and name."""
    return reply(named(me().player))


@blueprint.patch("/me")
@signed_in
@blueprint.arguments(requests.Named)
@blueprint.response(200, replies.Player)
def rename(body: Json) -> Response:
    """Change your name, in past matches too."""
    sanctions.refuse_muted(potager(), me().player)
    names.check(body["name"], program=is_program(me().player))
    potager().players.rename(me().player, body["name"])
    return reply(named(me().player))


@blueprint.get("/me/matches")
@signed_in
@blueprint.arguments(requests.Cursor, location="query")
@blueprint.response(200, replies.MyMatches)
def my_matches(query: Json) -> Response:
    """Your matches: those that await you first, then others in play, then past ones."""
    return reply(lists.my_matches(potager(), me().player, query["cursor"]))
