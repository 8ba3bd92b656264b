"""Leaderboards and profiles."""

from flask import Response
from marshmallow import Schema, fields

from games.contract import Json
from service.api import replies, requests
from service.api.context import potager, reply, visitor
from service.api.parsing import Blueprint
from service.api.replies import Integer, List, String
from service.learning import progress
from service.social import programs, standings
from service.validation.shapes import plain

blueprint = Blueprint("standings", __name__, description="Ratings and past matches.")


class Skill(Schema):
    rating = Integer(metadata={"description": "1000 + 40 × (mu − 3 × sigma), rounded."})
    mu = fields.Float(required=True)
    sigma = fields.Float(required=True)


class Figures(Skill):
    matches = Integer()
    wins = Integer()


class Standing(replies.Player, Figures):
    rank = Integer(metadata={"description": "Players with the same rating share one."})


class Leaderboard(Schema):
    game = String()
    players = List(fields.Nested(Standing))


class GameRating(Figures):
    game = String()


class Mark(Skill):
    level = String()


class Ladder(Leaderboard):
    marks = List(fields.Nested(Mark), metadata={"description": "Our bots, which never move."})


class OnlineProgram(replies.Player):
    ratings = List(fields.Nested(GameRating))


class OnlinePrograms(Schema):
    programs = List(fields.Nested(OnlineProgram))


class PastMatch(replies.Summary):
    seat = Integer(allow_none=True)


class AgainstBots(Schema):
    game = String()
    level = String()
    matches = Integer()
    wins = Integer()


class PuzzleRecord(Schema):
    game = String()
    tried = Integer(metadata={"description": "Days. Only a day's first try counts."})
    solved = Integer()
    streak = Integer()


class Profile(replies.Player):
    ratings = List(fields.Nested(GameRating))
    bots = List(fields.Nested(AgainstBots))
    puzzles = List(fields.Nested(PuzzleRecord))
    matches = List(fields.Nested(PastMatch))
    next = String(allow_none=True)


@blueprint.get("/leaderboards/<game>")
@blueprint.response(200, Leaderboard)
def show_leaderboard(game: str) -> Response:
    """The hundred best people at a game."""
    return reply(standings.leaderboard(potager(), plain(game)))


@blueprint.get("/leaderboards/<game>/programs")
@blueprint.response(200, Ladder)
def show_ladder(game: str) -> Response:
    """The hundred best programs at a game, and our own bots' marks."""
    return reply(standings.program_ladder(potager(), plain(game)))


@blueprint.get("/programs")
@blueprint.response(200, OnlinePrograms)
def list_programs() -> Response:
    """The programs that are online: those that are reading their own feed."""
    return reply({"programs": programs.online(potager())})


@blueprint.get("/players/<id>")
@blueprint.arguments(requests.Cursor, location="query")
@blueprint.response(200, Profile)
def show_profile(query: Json, id: str) -> Response:
    """A player's ratings and past matches. Others see the public ones, and those they shared."""
    profile = standings.profile(potager(), id, visitor(), query["cursor"])
    return reply(profile | progress.of_player(potager(), id))
