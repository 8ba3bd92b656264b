"""Refusing a player whom the host has banned or muted. `ops/admin/players.py` imposes both."""

from service.store.potager import Potager
from service.validation.problems import Problem


def banned() -> Problem:
    return Problem(403, "banned", "The site's host has banned this player.")


def refuse_banned(app: Potager, player: str) -> None:
    if app.sanctions.is_banned(player):
        raise banned()


def refuse_muted(app: Potager, player: str) -> None:
    """For whatever puts a player's own words before others."""
    if app.sanctions.is_muted(player):
        raise Problem(
            403,
            "muted",
            "The site's host has muted you, so you cannot chat or choose names for now.",
        )
