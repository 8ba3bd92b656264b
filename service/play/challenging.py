"""Who may challenge whom, and how often."""

from service.people import blocks
from service.store.limits import Rate
from service.store.potager import Potager
from service.validation.problems import Problem, invalid

CHALLENGES = Rate("challenges", 60, 3600)  # a player
UNACCEPTED = Rate("unaccepted", 5, 3600)  # a player to one other, since they last accepted


def check(app: Potager, challenger: str, players: list[str]) -> None:
    if challenger in players:
        raise invalid("seats", "You cannot challenge yourself.")
    if len(set(players)) < len(players):
        raise invalid("seats", "A player holds one seat at most.")
    names = app.players.names(player for player in players if player.isascii() and player.isalnum())
    if len(names) < len(players):
        raise invalid("seats", "There is no such player.")
    for player in players:
        # Counted first, so that asking who refuses is limited too.
        app.limits.spend(CHALLENGES, challenger)
        if not _is_welcome(app, challenger, player):
            detail = "%(name)s is not taking challenges."
            raise Problem(403, "no_challenges", detail, name=names[player])
    for player in players:
        app.limits.spend(UNACCEPTED, f"{challenger}:{player}")


def accepted(app: Potager, challenger: str | None, player: str) -> None:
    app.limits.reset(UNACCEPTED, f"{challenger}:{player}")


def _is_welcome(app: Potager, challenger: str, player: str) -> bool:
    return not blocks.kept_apart(app, challenger, [player])
