"""Hints, lessons, puzzles and quick play."""

from flask import Response
from marshmallow import Schema

from games.contract import Json
from service.api import replies
from service.api.context import me, potager, reply, signed_in, visitor
from service.api.parsing import Blueprint
from service.api.repeats import once
from service.api.replies import Boolean, Dict, Integer, String
from service.api.showing import show_own
from service.learning import hints, lessons, puzzles, quick_play
from service.validation import language
from service.validation.fields import Day
from service.validation.shapes import plain

blueprint = Blueprint("learning", __name__, description="For a player on their own.")


class Hint(Schema):
    action = Dict(metadata={"description": "One of your prompt's actions."})
    why = String()


class PuzzleDay(Schema):
    day = Day(load_default=None, metadata={"description": "By default today, in UTC."})


class Puzzle(Schema):
    day = String()
    level = Integer(metadata={"description": "From 1 on Monday to 7 on Sunday."})
    seq = Integer(metadata={"description": "The entry after which the puzzle was set."})
    clues = Dict(metadata={"description": "Each game has its own."})
    solved = Boolean(allow_none=True, metadata={"description": "Null until the try is over."})
    solution = Dict(allow_none=True, metadata={"description": "Each game has its own."})
    mistake = Integer(allow_none=True, metadata={"description": "Your first wrong move."})
    counts = Boolean(metadata={"description": "False if another try at this day ended earlier."})
    streak = Integer()


class QuickPlay(Schema):
    title = String(allow_none=True)
    plan = Dict(metadata={"description": "A body for POST /matches."})


@blueprint.get("/matches/<id>/hint")
@signed_in
@blueprint.response(200, Hint)
def show_hint(id: str) -> Response:
    """A good answer to your prompt, and why. Only at a table with no other person."""
    return reply(hints.ask(potager(), id, me().player, language.current()))


@blueprint.post("/lessons/<game>")
@signed_in
@blueprint.response(201, replies.View)
@once
def start_lesson(game: str) -> Response:
    """The match that the pages guide a newcomer through."""
    return show_own(lessons.start(potager(), plain(game), me().player), 201)


@blueprint.post("/puzzles/<game>")
@signed_in
@blueprint.arguments(PuzzleDay)
@blueprint.response(201, replies.View)
@once
def start_puzzle(body: Json, game: str) -> Response:
    """A new unrated match in which you are asked the day's puzzle."""
    return show_own(puzzles.start(potager(), plain(game), me().player, body["day"]), 201)


@blueprint.get("/matches/<id>/puzzle")
@signed_in
@blueprint.response(200, Puzzle)
def show_puzzle(id: str) -> Response:
    """Your try at a puzzle and, once it is over, the solution."""
    return reply(puzzles.show(potager(), id, me().player))


@blueprint.get("/quick-play/<game>")
@blueprint.response(200, QuickPlay)
def show_quick_play(game: str) -> Response:
    """The match against bots that suits you now."""
    return reply(quick_play.offer(potager(), plain(game), visitor(), language.current()))
