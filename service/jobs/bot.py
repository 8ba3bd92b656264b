"""Play one move for a bot, or for a person whom a bot is standing in for."""

import logging
from time import sleep, time

from bots import roster
from bots.contract import Decision
from events import keys
from events.drafting import Draft, draft_move
from events.entry import seconds
from games.contract import Action, Seat
from games.match import Match
from projections.history import History
from service.jobs import BOTS, Job
from service.matches import now
from service.settings import Settings
from service.wiring import Potager

FAULTS = keys.shared("bot-faults")  # a count for each "<game>:<level>"
THINKING = 0.3

logger = logging.getLogger(__name__)


def _next_up(match: Match, pace: float) -> tuple[float, Seat] | None:
    asked = [
        (seconds(question.since) + pace, seat)
        for seat, question in match.questions.items()
        if match.played_by_bot(seat)
    ]
    return min(asked, default=None)


def due(drafted: Draft, settings: Settings) -> float | None:
    up = _next_up(drafted.match, settings.bot_pace)
    return up[0] if up else None


def run(app: Potager, history: History, detail: str) -> float | None:
    def decide(history: History) -> Draft | None:
        match, started = history.match, time()
        up = _next_up(match, app.settings.bot_pace)
        if not up or up[0] > started:
            return None
        action = _choose(app, history, up[1])
        if match.game.is_response(match.table):
            # A forced choice of cards must take as long as a free one, or it tells on the hand.
            sleep(max(0, started + min(THINKING, app.settings.bot_pace) - time()))
        return draft_move(match, history.last, now(), up[1], action)

    up = _next_up(app.matches.change(history, decide).match, app.settings.bot_pace)
    return up[0] if up else None


def _choose(app: Potager, history: History, seat: Seat) -> Action:
    known = history.known_to(seat)
    game, level = known.game, known.sitters[seat].bot or roster.STAND_IN

    def decision() -> Decision:
        return Decision(seat, history.seen_by(seat), game.legal(known.table, seat))

    try:
        # A bot that overruns is interrupted by the worker, with an exception like any other.
        action = roster.choose(game.id, level, decision())
        game.check(known.table, seat, action)
    except Exception:
        logger.exception("The %s bot failed in match %s; playing easy.", level, history.id)
        app.redis.hincrby(FAULTS, f"{game.id}:{level}")
        return roster.choose(game.id, "easy", decision())
    return action


job = Job(run, due, queue=BOTS)
