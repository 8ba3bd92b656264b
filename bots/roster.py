"""The bots that a seat can be given."""

from bots import artichokes, herbalism
from bots.contract import Bot, Decision
from games.contract import Action

BOTS: dict[str, dict[str, Bot]] = {
    "artichokes": {"easy": artichokes.Easy()},
    "herbalism": {"easy": herbalism.Easy()},
}

STAND_IN = "easy"  # the level that plays for a person


def choose(game: str, level: str, decision: Decision) -> Action:
    return BOTS[game][level].choose(decision)
