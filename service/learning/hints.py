"""A good move and why, for the only person at a table. A worker thinks, from that seat's view."""

import orjson

from bots.catalog import KITS
from bots.contract import decision_before
from events.entry import seconds
from events.outbox import Marker
from games.contract import Json, Seat
from games.match import PUZZLE, TOURNAMENT, Match
from projections.history import History
from service.learning.wording import said
from service.play import access, offloading
from service.store.limits import Rate
from service.store.potager import Potager
from service.validation.language import LANGUAGES
from service.validation.problems import Problem, not_offered

HINTS = Rate("hints", 60, 60)  # a player
KEPT_SECONDS = 600


def ask(app: Potager, id: str, player: str, language: str) -> Json:
    match = access.open_as_seated(app, id, player).match
    if not KITS[match.game_id].hint:
        raise not_offered("This game has no hints.")
    if len(match.people) > 1:
        raise Problem(403, "no_hints", "There are no hints at a table with another person.")
    if match.origin_kind in (PUZZLE, TOURNAMENT):
        raise Problem(403, "no_hints", "There are no hints in a puzzle or a tournament.")
    marker = _marker(id, match, access.seat_in(match, player))
    app.limits.spend(HINTS, player)
    hint = marker and orjson.loads(offloading.result_of(app, marker))
    if not hint:
        raise Problem(409, "not_now", "It is not your move.")
    return {"action": hint["action"], "why": hint["why"][language]}


def _marker(id: str, match: Match, seat: Seat) -> Marker | None:
    if seat not in match.questions or match.played_by_bot(seat):
        return None
    # The time too, since after a restore the same seq can stand for another decision.
    question = match.questions[seat]
    return Marker(id, "hint", f"{question.seq}-{seconds(question.since):.3f}")


def work_out(app: Potager, marker: Marker) -> None:
    history = app.matches.load(marker.subject)
    match = history.match
    asked = [seat for seat in match.people if _marker(history.id, match, seat) == marker]
    app.results.put(marker, orjson.dumps(asked and _hint(history, asked[0])), KEPT_SECONDS)


def _hint(history: History, seat: Seat) -> Json:
    hint = KITS[history.match.game_id].hint
    assert hint
    action, why = hint(decision_before(history.seq + 1, seat, history.seen_by(seat)))
    return {"action": action, "why": {language: said(why, language) for language in LANGUAGES}}
