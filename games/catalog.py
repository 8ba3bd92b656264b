"""The games on offer."""

from typing import Any

from games.artichokes.rules import Artichokes
from games.contract import Game
from games.herbalism.rules import Herbalism

GAMES: dict[str, Game[Any]] = {game.id: game for game in (Herbalism(), Artichokes())}
