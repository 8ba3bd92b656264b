"""Playing on from a moment of a round that has ended, as a new match."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import SystemRandom
from typing import Any

from bots.catalog import KITS
from bots.kit import Redeal
from events.redaction import ALL
from games import commands
from games.commands import Plan
from games.contract import Game, Json, Opening, Refusal, Seat
from games.match import FORK
from games.script import MOST_MOVES
from games.shapes import Integer, ListOf, Shape
from projections.history import History
from projections.scripting import looks_alike, plan_of, rehearse
from service.play import access, seating
from service.records.schemas import FRESH
from service.store.limits import Rate
from service.store.potager import Potager
from service.validation import shapes
from service.validation.fields import VISIBILITIES
from service.validation.problems import Problem, invalid, not_offered

FORKS = Rate("forks", 60, 3600)  # a player
TURN, MOVE = "turn", "move"
FRESH_TRIES = 3


@dataclass(frozen=True)
class Fork:
    at: int
    seats: Sequence[str]
    cards: str
    start: str
    visibility: str | None = None
    turn_seconds: int | None = None


def fork(app: Potager, id: str, player: str, wanted: Fork) -> History:
    forks = KITS[access.open_match(app, id, player).match.game_id].forks
    if forks is None:
        raise not_offered("This game has no forks.")
    redeal = forks.redeal if wanted.cards == FRESH else None
    if wanted.cards == FRESH and redeal is None:
        raise invalid("cards", "This game has no fresh deals.")
    moment = access.moment(app, id, player, wanted.at, ALL)[0]
    turn, match = _start_of_turn(moment, forks.turn_event), moment.match.copy()
    if len(wanted.seats) != len(match.sitters):
        raise invalid("seats", "A fork has as many seats as its origin.")
    if redeal and "me" not in wanted.seats:
        raise invalid("seats", "A fresh deal keeps what your seat knew, so one seat must be me.")
    if wanted.start == MOVE and match.moves > MOST_MOVES:
        raise invalid("at", "That round is too long to carry into a new match.")
    app.limits.spend(FORKS, player)

    if wanted.start == MOVE:
        plan = _with_past(app, moment, wanted, redeal)
    else:
        plan = _from_position(rehearse(_with_past(app, turn, wanted, redeal)) if redeal else turn)

    visibility = wanted.visibility or ("private" if match.visibility == "private" else "unlisted")
    # An id is all that it takes to watch an unlisted match, so a fork must not spread it.
    may_link = VISIBILITIES.index(visibility) >= VISIBILITIES.index(match.visibility)
    origin = {"kind": FORK, "match": id if may_link else None, "cards": wanted.cards}
    plan = replace(
        plan,
        seats=wanted.seats,
        visibility=visibility,
        turn_seconds=wanted.turn_seconds,
        origin=origin,
    )
    history = seating.create(app, player, plan)
    # After its last entry the origin had been tallied, and the fork stands as it did.
    return app.matches.run(history, commands.tally_if_due) if match.ended else history


def _with_past(app: Potager, history: History, wanted: Fork, redeal: Redeal | None) -> Plan:
    try:
        plan = plan_of(history, _opening(app, history))
    except Refusal:
        raise _older_rules() from None
    if not looks_alike(plan, history, ALL):
        raise _older_rules()
    return _dealt_again(history, wanted.seats.index("me"), plan, redeal) if redeal else plan


def _older_rules() -> Problem:
    return invalid("at", "That round was played under older rules, and goes otherwise today.")


def _opening(app: Potager, history: History) -> Opening:
    if history.match.round == 1:
        return commands.first_opening(app.matches.at(history.id, history.last.base).match)
    before = app.matches.at(history.id, history.last.base - 1).match
    return before.game.tally(before.table, before.scores, before.round, before.options).opening


def _dealt_again(history: History, seat: Seat, plan: Plan, redeal: Redeal) -> Plan:
    for _ in range(FRESH_TRIES):
        fresh = redeal(history, seat, plan, SystemRandom())
        if fresh and looks_alike(fresh, history, seat):
            return fresh
    raise invalid("cards", "No fresh deal was found that fits what that seat knew.")


def _from_position(history: History) -> Plan:
    match = history.known_to(ALL)
    assert match.table
    position = _as_position(match.game, match.table.shown() | {"scores": match.scores})
    return Plan(match.game_id, (), match.options, position=position)


def _start_of_turn(history: History, turn_event: str) -> History:
    for place in reversed(range(len(history.entries))):
        entry = history.entries[place]
        if not entry.undoes and any(event["type"] == turn_event for event in entry.events):
            return History(history.id, history.entries[: place + 1])
    raise invalid("at", "No turn had begun by that entry.")


def _as_position(game: Game[Any], table: Json) -> Json:
    """Play can take a count, such as a score, past the most that a position may hold."""
    assert game.position
    optional = game.position.optional
    capped = {key: _capped(optional.get(key), value) for key, value in table.items()}
    return shapes.read(shapes.position_schema(game), capped, "position")


def _capped(shape: Shape | None, value: Any) -> Any:
    if isinstance(shape, ListOf):
        return [_capped(shape.item, each) for each in value]
    return min(value, shape.high) if isinstance(shape, Integer) and shape.high else value
