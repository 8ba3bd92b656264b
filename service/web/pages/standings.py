"""The leaderboards and each player's profile."""

from flask import Blueprint, render_template

from games.catalog import GAMES
from service.api.context import potager, visitor
from service.learning import progress
from service.social import standings

blueprint = Blueprint("standing_pages", __name__)


@blueprint.get("/leaderboards")
def leaderboards() -> str:
    boards = [standings.leaderboard(potager(), game) for game in GAMES]
    return render_template("leaderboards.html", boards=boards, player=visitor())


@blueprint.get("/p/<id>")
def profile(id: str) -> str:
    shown = standings.profile(potager(), id, visitor(), None) | progress.of_player(potager(), id)
    return render_template("profile.html", profile=shown, own=id == visitor())
