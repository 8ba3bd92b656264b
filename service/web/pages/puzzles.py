"""A day's puzzle, among the others of its week."""

from datetime import date, timedelta

from babel.dates import format_date
from flask import Blueprint, Response, abort, render_template, request

from events.outbox import Marker
from service.api.context import potager, visitor
from service.learning import calendar, progress
from service.previews import pictures
from service.validation import language
from service.web.game_pages import playable
from service.web.pages.previews import png_response

blueprint = Blueprint("puzzles", __name__)


@blueprint.app_template_filter("day")
def day_name(day: date, pattern: str = "long") -> str:
    return format_date(day, pattern, language.current().replace("-", "_"))


def _day(game: str, text: str | None) -> date:
    calendar.puzzles_of(game)
    try:
        day = date.fromisoformat(text) if text else calendar.today()
    except ValueError:
        abort(404)
    calendar.check_day(day)
    return day


@blueprint.get("/puzzles/<game>")
@blueprint.get("/puzzles/<game>/<day>")
def puzzle(game: str, day: str | None = None) -> str:
    pages, shown, today = playable(game), _day(game, day), calendar.today()
    week = calendar.week_of(shown)
    before, after = week[0] - timedelta(1), week[-1] + timedelta(1)
    return render_template(
        "puzzles.html",
        game=pages,
        day=shown,
        today=today,
        week=week,
        earlier=before if before >= calendar.FIRST_DAY else None,
        later=after if after <= today else None,
        tries=progress.tries(potager(), visitor(), game),
    )


@blueprint.get("/puzzles/<game>/<day>/preview.png")
def picture(game: str, day: str) -> Response:
    marker = Marker(game, "puzzle_preview", _day(game, day).isoformat())
    png = pictures.picture(potager(), marker, request.remote_addr or "")
    return png_response(png, lasting=True)
