"""Tournaments. As for a table, all that a page shows of one comes through the API."""

from flask import Blueprint, render_template

from service.api.tournament_schemas import MOST_ROUNDS
from service.web.game_pages import playable
from tournaments.tournament import TABLE_SIZES

blueprint = Blueprint("tournament_pages", __name__)


@blueprint.get("/tournaments")
def tournaments() -> str:
    return render_template("tournaments.html")


@blueprint.get("/tournaments/new/<game>")
def new_tournament(game: str) -> str:
    pages = playable(game)
    sizes = [size for size in TABLE_SIZES if size in pages.rules.seats]
    return render_template("new_tournament.html", game=pages, sizes=sizes, most_rounds=MOST_ROUNDS)


@blueprint.get("/t/<id>")
def tournament(id: str) -> str:
    return render_template("tournament.html", id=id)


@blueprint.get("/t/<id>/projector")
def projector(id: str) -> str:
    return render_template("tournament.html", id=id, projector=True)
