"""The form for a challenge, and the lists of people from which one is made."""

from flask import Blueprint, abort, render_template, request

from games.contract import Json
from service.api.context import potager, visitor
from service.people import rivals
from service.play import access, challenging, views
from service.social import blocking
from service.validation import language
from service.validation.shapes import plain
from service.web.game_pages import PAGES, playable

blueprint = Blueprint("challenge_pages", __name__)


@blueprint.app_template_global()
def recent_rivals() -> list[Json]:
    return rivals.recent(potager(), player) if (player := visitor()) else []


@blueprint.app_template_global()
def blocked_ids() -> set[str]:
    return potager().blocks.of(player) if (player := visitor()) else set()


@blueprint.get("/challenge/<id>")
def challenge(id: str) -> str:
    id = plain(id)
    if not (found := rivals.named(potager(), [id] if id.isalnum() else [])):
        abort(404)
    if refusal := challenging.refusal(potager(), visitor(), id):
        why = language.translate(refusal.message, language.current(), **refusal.params)
        return render_template("no_challenge.html", rival=found[0], why=why)
    first = next((game.id for game in PAGES.values() if game.playable), "")
    game = playable(plain(request.args.get("game", first)))
    return render_template("new_table.html", game=game, rival=found[0])


@blueprint.get("/rivals")
def rivals_page() -> str:
    app, player = potager(), visitor()
    return render_template(
        "rivals.html",
        allowed=player and app.blocks.challengers(player),
        blocked=blocking.blocked(app, player) if player else [],
    )


@blueprint.get("/m/<id>/players")
def players_of_a_match(id: str) -> str:
    """Only a seat is shown them, since a link to a player holds that player's id."""
    match = access.open_match(potager(), id, visitor()).match
    is_seated = match.seat_of(visitor()) is not None
    seated = views.people(potager(), match).values() if is_seated else ()
    people = [each for each in seated if each["id"] != visitor()]
    return render_template(
        "match_players.html", id=id, game_id=match.game_id, people=people, is_seated=is_seated
    )
