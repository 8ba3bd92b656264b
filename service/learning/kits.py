"""Finding a game's kit by a name that a caller gave."""

from bots.catalog import KITS
from bots.kit import Kit
from service.validation.problems import Problem


def kit_of(game: str) -> Kit:
    if game not in KITS:
        raise Problem(404, "not_found", "There is no such game.")
    return KITS[game]
