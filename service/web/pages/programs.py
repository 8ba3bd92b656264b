"""The programs that are online, and their ladders."""

from flask import Blueprint, render_template

from games.catalog import GAMES
from service.api.context import potager, visitor
from service.social import programs, standings

blueprint = Blueprint("program_pages", __name__)


@blueprint.get("/programs")
def show_programs() -> str:
    return render_template(
        "programs.html",
        online=programs.online(potager()),
        ladders=[standings.program_ladder(potager(), game) for game in GAMES],
        player=visitor(),
    )
