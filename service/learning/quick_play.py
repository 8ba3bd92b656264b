"""The match that "Play against bots" starts: gentle at first, and harder with each win."""

from bots.kit import Kit, Rung
from games.catalog import GAMES
from games.contract import Json
from games.match import LOT
from service.learning import progress
from service.learning.kits import kit_of
from service.learning.wording import said
from service.store.potager import Potager


def offer(app: Potager, game: str, player: str | None, language: str) -> Json:
    kit, seats = kit_of(game), GAMES[game].seats
    record = progress.against_bots(app, player, game) if player else []
    level, title, options = _rung(kit, {each["level"]: each["wins"] for each in record})
    bots = [f"bot:{level}"] * (max(seats[0], min(2, seats[-1])) - 1)
    plan = {"game": game, "seats": ["me", *bots], "options": options or {}, "starter": LOT}
    return {"title": title and said(title, language), "plan": plan}


def _rung(kit: Kit, wins: dict[str, int]) -> Rung:
    """One win against a rung's bots passes it, and so does any win against stronger ones."""
    ladder, levels = kit.ladder or [Rung(level) for level in kit.levels], list(kit.levels)
    for rung in ladder:
        if not any(map(wins.get, levels[levels.index(rung.level) + 1 :])):
            if not wins.get(rung.level):
                return rung
            wins[rung.level] -= 1
    return ladder[-1]
