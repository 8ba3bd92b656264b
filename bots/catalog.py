"""Each game's kit: that of its folder beside this file, or else the default one."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from bots.kit import LEVELS, STAND_IN, Kit
from games.catalog import GAMES, BrokenGame, folders
from games.contract import Game

_HERE = Path(__file__).parent
# The keys that the service adds to every notebook's page.
_SERVICE_KEYS = {"game", "seq", "round", "seat", "marks"}


def _load(game: Game[Any]) -> Kit:
    if game.id not in folders(_HERE):
        return Kit()
    if not (_HERE / game.id / "kit.py").exists():
        raise BrokenGame(f"bots/{game.id}/ has no kit.py.")
    kit = getattr(import_module(f"bots.{game.id}.kit"), "KIT", None)
    if not isinstance(kit, Kit):
        raise BrokenGame(f"bots/{game.id}/kit.py must set KIT to a bots.kit.Kit.")
    for fault in _faults(kit, game):
        raise BrokenGame(f"bots/{game.id}/kit.py: {fault}.")
    return kit


def _faults(kit: Kit, game: Game[Any]) -> Iterator[str]:
    if STAND_IN not in kit.levels:
        yield f"the levels must include {STAND_IN}, which stands in for people"
    for level, bot in kit.levels.items():
        if level not in LEVELS:
            yield f"the level {level!r} is not one of {', '.join(LEVELS)}"
        if isinstance(bot, type) or not hasattr(bot, "choose"):
            yield f"the level {level} must be an object with a choose method"
    for rung in kit.ladder:
        if rung.level not in kit.levels:
            yield f"the ladder has the level {rung.level!r}, which the levels lack"
    if kit.notebook and (kit.notebook.__abstractmethods__ or not hasattr(kit.notebook, "keys")):
        yield "a notebook needs keys, read and page"
    for key in _SERVICE_KEYS & set(kit.notebook.keys if kit.notebook else ()):
        yield f"the notebook has a key called {key}, which the service uses"
    if kit.forks and not (game.position and "scores" in game.position.optional):
        yield "forks need a game that can start from a position with optional scores"
    if kit.forks and kit.forks.turn_event not in [event.stored_name for event in game.events]:
        yield f"forks start at {kit.forks.turn_event}, which is not one of the game's events"


KITS: dict[str, Kit] = {id: _load(game) for id, game in GAMES.items()}
