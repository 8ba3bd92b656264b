"""Each game's part of the pages: whatever its folder, games/<id>/, holds."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from flask import Blueprint, abort
from flask.blueprints import BlueprintSetupState
from marshmallow import Schema, ValidationError, fields, validate

from bots.catalog import KITS
from games.catalog import GAMES, BrokenGame
from games.contract import Game, Json
from service.web.layout import translated as _

FOLDERS = Path(__file__).parent / "games"

# It makes each game's templates available as "<id>/NAME.html".
blueprint = Blueprint("game_pages", __name__, template_folder=FOLDERS)


class About(Schema):
    """A game's about.toml. Every key may be left out, and so may the file."""

    tagline = fields.String(load_default="")
    genre = fields.String(load_default="")
    emblem = fields.String(load_default=None)
    fan = fields.List(fields.String(), load_default=list, validate=validate.Length(equal=5))


@dataclass(frozen=True)
class GamePages:
    rules: Game[Any]
    tagline: str
    genre: str
    emblem: str | None
    fan: list[str]

    @property
    def id(self) -> str:
        return self.rules.id

    @property
    def title(self) -> str:
        return _(self.rules.title)

    @property
    def playable(self) -> bool:
        return self.has("board.js")

    @property
    def bots(self) -> dict[str, str]:
        """Each level with its title, weakest first."""
        return {level: _bot_title(level) for level in KITS[self.id].levels}

    @property
    def usual_bot(self) -> str:
        levels = list(KITS[self.id].levels)
        return levels[len(levels) // 2]

    @property
    def features(self) -> list[str]:
        return KITS[self.id].features

    def has(self, file: str) -> bool:
        return (FOLDERS / self.id / file).is_file()

    def for_scripts(self) -> Json:
        """A `Game` of static/js/games.js."""
        return {
            "id": self.id,
            "title": self.title,
            "playable": self.playable,
            "has_rules": self.has("rules.html"),
            "has_styles": self.has("board.css"),
            "emblem": self.emblem and f"{self.id}-{self.emblem}",
            "seats": list(self.rules.seats),
            "bots": [{"level": level, "title": title} for level, title in self.bots.items()],
            "usual_bot": self.usual_bot,
            "features": self.features,
        }


def _bot_title(level: str) -> str:
    titles = {
        "gentle": _("Gentle bot"),
        "easy": _("Easy bot"),
        "normal": _("Normal bot"),
        "hard": _("Hard bot"),
    }
    return titles.get(level) or _("Bot (%(level)s)", level=level)


def load(game: Game[Any]) -> GamePages:
    path, name = FOLDERS / game.id / "about.toml", f"service/web/games/{game.id}/about.toml"
    try:
        about = About().load(tomllib.loads(path.read_text("utf-8")) if path.exists() else {})
    except (tomllib.TOMLDecodeError, ValidationError) as fault:
        raise BrokenGame(f"{name}: {fault}") from None
    return GamePages(game, **about)


PAGES = {id: load(game) for id, game in GAMES.items()}


def playable(id: str) -> GamePages:
    """A game that has a board, or else a 404."""
    return PAGES[id] if id in PAGES and PAGES[id].playable else abort(404)


@blueprint.record_once
def _give_to_templates(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals["games"] = PAGES


@blueprint.app_template_global()
def games_for_scripts() -> list[Json]:
    return [game.for_scripts() for game in PAGES.values()]
