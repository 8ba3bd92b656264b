from dataclasses import replace

import pytest

from events.entry import Entry
from events.redaction import SPECTATOR
from games.contract import SERVICE
from projections.directory import Update
from projections.history import History
from projections.outcome import outline
from tests.golden.matches import FOLDER

# Between them, these logs hold every kind of event.
LOGS = {path.name: path for path in sorted(FOLDER.glob("*.jsonl"))}


def entries_of(name):
    return [Entry.parse(line) for line in LOGS[name].read_bytes().splitlines()]


@pytest.mark.parametrize("name", LOGS)
@pytest.mark.parametrize("viewer", [SERVICE, SPECTATOR])
def test_an_ended_match_lacks_only_its_table_and_moves(name, viewer):
    whole, outlined = History(name, entries_of(name)), outline(name, entries_of(name))
    assert Update.of(outlined) == Update.of(whole)
    known = outlined.known_to(viewer)
    of_moves = {"table": None, "moves": 0, "attended": False, "script": known.script}
    assert known == replace(whole.known_to(viewer), **of_moves)


def test_a_match_in_play_is_folded_whole():
    entries = entries_of("artichokes.v1.jsonl")[:10]
    assert outline("a", entries).match.questions == History("a", entries).match.questions != {}
