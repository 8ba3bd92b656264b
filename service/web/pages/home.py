"""The front page, the form for a new table, and each game's rules."""

from flask import Blueprint, abort, render_template

from games.catalog import GAMES

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def home() -> str:
    return render_template("home.html")


@blueprint.get("/new/<game>")
def new_table(game: str) -> str:
    return render_template("new_table.html", game=GAMES.get(game) or abort(404))


@blueprint.get("/rules/<game>")
def rules(game: str) -> str:
    if game not in GAMES:
        abort(404)
    return render_template(f"rules/{game}.html", game=game)
