"""Who may challenge whom, and how often."""

from service.people import blocks, rivals
from service.store.blocks import ANYONE, RIVALS
from service.store.limits import Rate
from service.store.potager import Potager
from service.validation.problems import Problem, invalid

CHALLENGES = Rate("challenges", 60, 3600)  # a player
UNACCEPTED = Rate("unaccepted", 5, 3600)  # a player to one other, since they last accepted


def check(app: Potager, challenger: str, players: list[str]) -> None:
    if len(set(players)) < len(players):
        raise invalid("seats", "A player holds one seat at most.")
    for player in players:
        if problem := refusal(app, challenger, player):
            raise problem
    for player in players:
        app.limits.spend(UNACCEPTED, f"{challenger}:{player}")
        app.limits.spend(CHALLENGES, challenger)


def accepted(app: Potager, challenger: str | None, player: str) -> None:
    app.limits.reset(UNACCEPTED, f"{challenger}:{player}")


def refusal(app: Potager, challenger: str | None, player: str) -> Problem | None:
    """Someone who is blocked gets the same answer as from a player who takes no challenges."""
    if player == challenger:
        return invalid("seats", "You cannot challenge yourself.")
    if not (player.isalnum() and (name := app.players.names([player]).get(player))):
        return invalid("seats", "There is no such player.")
    if challenger and player in app.blocks.of(challenger):
        return Problem(403, "blocked", "You have blocked %(name)s.", name=name)
    if not _is_welcome(app, challenger, player):
        return Problem(403, "no_challenges", "%(name)s is not taking challenges.", name=name)
    return None


def _is_welcome(app: Potager, challenger: str | None, player: str) -> bool:
    allowed = app.blocks.challengers(player)
    if blocks.kept_apart(app, player, [challenger]) or app.sanctions.is_banned(player):
        return False
    if allowed == RIVALS and challenger:
        return rivals.have_met(app, challenger, player)
    return allowed == ANYONE
