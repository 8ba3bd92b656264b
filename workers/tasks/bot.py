"""Play one move for a bot, or for a person whom a bot is standing in for.

A bot thinks as soon as it is asked, but moves a fixed time after being asked. So how long it
thought, which depends on its hand, does not show.
"""

import logging
from time import time

from bots.catalog import KITS
from bots.contract import Decision
from bots.kit import STAND_IN
from events.drafting import Draft, draft_move
from events.entry import seconds
from events.outbox import Marker
from games.contract import Action, Seat
from games.match import Match
from projections.history import History
from projections.view import prompt_id
from service.ops import metrics
from service.play.due import awaited_bots
from service.store.matches import now
from service.store.potager import Potager

logger = logging.getLogger(__name__)


def run(app: Potager, marker: Marker) -> float | None:
    def decide(history: History) -> Draft | None:
        for seat, at in _times(app, history.match).items():
            action = _choice(app, history, seat, at)
            if at <= time():
                return draft_move(history.match, history.last, now(), seat, action)
        return None

    history = app.matches.change(app.matches.load(marker.subject), decide)
    return min(_times(app, history.match).values(), default=None)


def _times(app: Potager, match: Match) -> dict[Seat, float]:
    """When each bot that is being asked should move."""
    pace = app.settings.bot_pace
    return {seat: seconds(match.questions[seat].since) + pace for seat in awaited_bots(match)}


def _choice(app: Potager, history: History, seat: Seat, at: float) -> Action:
    """Made once, and kept until it is played. No worker waits meanwhile."""
    match = history.match
    if (step := match.scripted(match.moves + 1)) and step["seat"] == seat:
        return step["action"]
    # The time too, since after a restore the same prompt id can stand for another decision.
    question = f"{prompt_id(history.id, match.questions[seat].seq, seat)}.{at}"
    kept = app.choices.get(question)
    # If other seats were asked too, one of their moves may have made the choice illegal.
    if kept and not match.game.objection(match.table, seat, kept):
        return kept
    action = _think(app, history, seat)
    if at > time():
        app.choices.put(question, action, app.settings.bot_pace)
    return action


def _think(app: Potager, history: History, seat: Seat) -> Action:
    known = history.known_to(seat)
    game, level = known.game, known.sitters[seat].bot or STAND_IN

    def decision() -> Decision:
        return Decision(seat, history.seen_by(seat), game.legal(known.table, seat))

    try:
        # A bot that overruns is interrupted by the worker, with an exception like any other.
        action = KITS[game.id].bot(level).choose(decision())
        game.check(known.table, seat, action)
    except Exception:
        logger.exception("The %s bot failed in match %s; playing easy.", level, history.id)
        metrics.count_bot_fault(app.redis, game.id, level)
        return KITS[game.id].bot(STAND_IN).choose(decision())
    return action
