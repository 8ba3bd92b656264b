"""The front page, the form for a new table, and each game's rules."""

from flask import Blueprint, abort, render_template

from games.catalog import GAMES
from games.contract import Json
from service.api.context import potager, visitor
from service.learning import progress, quick_play
from service.validation import language
from service.web.game_pages import playable

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def home() -> str:
    return render_template("home.html", standing={game: _standing(game) for game in GAMES})


def _standing(game: str) -> Json:
    app, player = potager(), visitor()
    return {
        "is_new": progress.is_new(app, player, game),
        "level": quick_play.offer(app, game, player, language.current())["title"],
        "streak": progress.tries(app, player, game).streak,
    }


@blueprint.get("/new/<game>")
def new_table(game: str) -> str:
    return render_template("new_table.html", game=playable(game))


@blueprint.get("/rules/<game>")
def rules(game: str) -> str:
    pages = playable(game)
    if not pages.has("rules.html"):
        abort(404)
    return render_template(f"{game}/rules.html", game=pages)
