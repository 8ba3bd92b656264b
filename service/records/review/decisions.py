"""A bot's second opinion on each move, from that seat's own history."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from bots.contract import Appraiser, Decision, Reader, decision_before
from bots.kit import DIGITS
from events.entry import Entry
from events.redaction import redact
from games.contract import Json
from projections.history import History
from projections.undo import standing

LEAST_GAIN = 0.03  # by the bot's own estimate of the seat's chance of winning
MOST_A_SEAT = 3


def moves(history: History) -> list[Entry]:
    """Seat by seat, so that a review that is resumed has only one history to read again."""
    made_here = (entry for entry in standing(history.entries) if not entry.is_recalled)
    return sorted(made_here, key=lambda entry: entry.seat or 0)


def second_opinions(bot: Appraiser, history: History, first: int) -> Iterator[Json | None]:
    """For each of `moves` from `first` on: what the bot would clearly have done instead, if any."""
    for seat, entries in groupby(moves(history)[first:], lambda entry: entry.seat or 0):
        seen = history.seen_by(seat)
        readers: dict[type[Reader], Any] = {}
        for entry in entries:
            decision = decision_before(entry.seq, seat, seen, readers)
            yield _opinion(bot, decision, redact(entry, seat))


def _opinion(bot: Appraiser, decision: Decision, move: Json) -> Json | None:
    # A move made under older rules may not be among today's.
    if len(decision.actions) < 2 or move["action"] not in decision.actions:
        return None
    values = bot.values(decision)
    gain = max(values) - values[decision.actions.index(move["action"])]
    if gain < LEAST_GAIN:
        return None
    return {
        "seq": move["seq"],
        "seat": decision.seat,
        "action": move["action"],
        "better": decision.actions[values.index(max(values))],
        "gain": round(gain, DIGITS),
    }


def clearest(opinions: list[Json]) -> list[Json]:
    """Each seat's greatest gains, in the order of play."""
    ranked = sorted(opinions, key=lambda each: (each["seat"], -each["gain"]))
    by_seat = groupby(ranked, lambda each: each["seat"])
    kept = [each for _, own in by_seat for each in list(own)[:MOST_A_SEAT]]
    return sorted(kept, key=lambda each: int(each["seq"]))
