"""Asking for a review, and working on it a little at a time. Both go through one cached value."""

from time import monotonic, time

from bots.catalog import KITS
from bots.contract import Appraiser
from events.outbox import Marker
from games.contract import Json
from projections.history import History
from service.play import access
from service.records.review import decisions
from service.store.limits import Rate
from service.store.players import digest
from service.store.potager import Potager
from service.validation.problems import Problem, not_offered

REVIEWS = Rate("reviews", 120, 3600)  # an address; reading one that is cached is free
SLICE = 1.0  # seconds of work, after which other slow tasks get a turn


def ask(app: Potager, id: str, player: str | None, round: int, address: str) -> Json:
    """The review as far as it has got. The first to ask sets it going."""
    match = access.open_match(app, id, player).match
    if not KITS[match.game_id].review:
        raise not_offered("This game has no review.")
    if not 1 <= round <= match.round:
        raise Problem(404, "no_such_round", "The match has not reached that round.")
    if round == match.round and not (match.ended or match.awaits_tally):
        raise access.round_in_play()
    if round == match.round and match.table and not match.table.over:
        raise Problem(404, "no_such_round", "That round was not played to its end.")
    review = app.reviews.get(id, round)
    if review is None:
        app.limits.spend(REVIEWS, address)
        review = {"game": match.game_id, "round": round, "ready": False, "done": 0, "moves": None}
        review |= {"first": None, "last": None, "chart": None, "decisions": []}
        app.reviews.begin(id, review)
    if not review["ready"]:
        app.outbox.add(Marker(id, "review", f"{round}:{digest(address)}"), time())
    return review


def advance(app: Potager, latest: History, round: int) -> bool:
    """Whether there is more to do. The work repeats exactly, so two at once write the same."""
    review, reviewer = app.reviews.get(latest.id, round), KITS[latest.match.game_id].review
    if reviewer is None or review is None or review["ready"]:
        return False
    history = _ended_round(app, latest, round)
    if review["chart"] is None:
        review["chart"] = reviewer.chart(history)
        review |= {"first": history.last.base, "last": history.seq}
        review["moves"] = len(decisions.moves(history))
    else:
        _judge(reviewer.judge, review, history)
    review["ready"] = review["done"] == review["moves"]
    app.reviews.update(latest.id, review)
    return not review["ready"]


def _judge(bot: Appraiser, review: Json, history: History) -> None:
    until = monotonic() + SLICE
    for opinion in decisions.second_opinions(bot, history, review["done"]):
        review["done"] += 1
        if opinion:
            review["decisions"] = decisions.clearest([*review["decisions"], opinion])
        if monotonic() >= until:
            return


def _ended_round(app: Potager, latest: History, round: int) -> History:
    """Up to the round's last move. What follows it holds the next deal, or the seed."""
    last = latest.last
    for _ in range(latest.match.round - round):
        (last,) = app.log.read(latest.id, last.base - 1, last.base - 1)
    entries = app.matches.at(latest.id, last.seq).entries
    end = max(place for place, entry in enumerate(entries) if entry.seat is not None)
    return History(latest.id, entries[: end + 1])
