from dataclasses import replace

import pytest

from events.redaction import SPECTATOR
from games.contract import SERVICE
from projections.directory import Update
from projections.history import History
from projections.outcome import outline
from tests.golden.matches import MATCHES
from tests.support.records import play


@pytest.mark.parametrize("name", MATCHES)  # between them, they have every kind of event
def test_an_ended_match_lacks_only_its_table_and_moves(name):
    entries = play(MATCHES[name]()).entries
    whole, outlined = History(name, entries), outline(name, entries)
    assert Update.of(outlined) == Update.of(whole)
    for viewer in (SERVICE, SPECTATOR):
        known = outlined.known_to(viewer)
        of_moves = {"table": None, "moves": 0, "attended": False, "script": known.script}
        assert known == replace(whole.known_to(viewer), **of_moves)


def test_a_match_in_play_is_folded_whole():
    entries = MATCHES["artichokes"]().entries[:10]
    assert outline("a", entries).match.questions == History("a", entries).match.questions != {}
