"""The long matches and big files that a heavy user works with. All are seeded."""

import json
from random import Random

from games import commands
from games.commands import Plan
from projections.offline import OfflineMatch
from service.records.reading import MOST_BYTES
from tests.support.records import begun, record_of, stretched

ROUND_ENTRIES = 29_715


def play_out(offline: OfflineMatch) -> OfflineMatch:
    """At random, but no turn is ended while a card can be played."""
    random = Random(1)
    while not (match := offline.match).ended:
        if match.awaits_tally:
            offline.run(commands.tally)
            continue
        seat = min(match.questions)
        legal = match.game.legal(match.table, seat)
        offline.act(seat, random.choice([a for a in legal if a["type"] != "end_turn"] or legal))
    return offline


def long_match() -> OfflineMatch:
    """As long as the options allow."""
    return play_out(begun(Plan("artichokes", ["bot:easy"] * 4, {"target_score": 30})))


def long_round(player: str) -> OfflineMatch:
    """As a release with no limit could store it."""
    return play_out(stretched(player, ROUND_ENTRIES))


def legal_record(offline: OfflineMatch) -> bytes:
    return json.dumps(record_of(offline), indent=2).encode().ljust(MOST_BYTES)


def bad_records(legal: bytes) -> list[bytes]:
    """Two that are costly to parse, and one whose fault is found only at its end."""

    def filled(item: bytes) -> bytes:
        start, end = b'{"format":"potager-record","entries":[', b"0]}"
        return start + item * ((MOST_BYTES - len(start + end)) // len(item)) + end

    return [filled(b"{},"), filled(b'"ab",'), legal.replace(b'"finished"', b'"finishes"', 1)]
