"""Which panels a table's page loads, as the paths of their scripts under static/js/."""

from collections.abc import Iterator

from games.match import LESSON, OPEN, PUZZLE, Match
from service.play import access
from service.web.assets import modules_in

# A lesson or a puzzle has a panel of its own, and of the others only those that do not distract.
_GUIDED = {
    LESSON: ("cues", "help", "history", "notebook", "result", "settings"),
    PUZZLE: ("cues", "help", "history", "replay", "settings"),
}
_ALONE = ("learning/hint", "learning/step-up")  # for the only person at a table


def panels_for(match: Match, player: str | None) -> list[str]:
    kind, is_seated = match.origin_kind, match.seat_of(player) is not None
    if is_seated and kind in _GUIDED:
        return [*(f"panels/{name}" for name in _GUIDED[kind]), f"learning/{kind}"]
    panels = [f"panels/{name}" for name in modules_in("panels")]
    if match.tournament:
        panels[panels.index("panels/rematch")] = "tournament/panel"
    elif is_seated and len(match.people) == 1:
        panels += _ALONE
    return [*panels, *(f"waiting/{name}" for name in _before_the_deal(match, player))]


def _before_the_deal(match: Match, player: str | None) -> Iterator[str]:
    if match.status == OPEN:
        yield "host"
    if match.challenges and (access.belongs(match, player) or access.is_awaited(match, player)):
        yield "challenge"
    if (match.status, match.visibility) == (OPEN, "public") and match.seat_of(player) is not None:
        yield "bot-offer"
