"""The bots that a seat can be given."""

from bots.artichokes import easy as easy_artichokes
from bots.artichokes import hard as hard_artichokes
from bots.artichokes import normal as normal_artichokes
from bots.contract import Appraiser, Decision
from bots.herbalism import easy as easy_herbalism
from bots.herbalism import hard as hard_herbalism
from bots.herbalism import normal as normal_herbalism
from games.contract import Action

BOTS: dict[str, dict[str, Appraiser]] = {
    "artichokes": {
        "easy": easy_artichokes.Easy(),
        "normal": normal_artichokes.Normal(),
        "hard": hard_artichokes.Hard(),
    },
    "herbalism": {
        "easy": easy_herbalism.Easy(),
        "normal": normal_herbalism.Normal(),
        "hard": hard_herbalism.Hard(),
    },
}

STAND_IN = "easy"  # the level that plays for a person


def choose(game: str, level: str, decision: Decision) -> Action:
    return BOTS[game][level].choose(decision)
