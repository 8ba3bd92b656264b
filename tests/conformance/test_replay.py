import orjson

from events.drafting import draft, draft_move
from events.entry import Entry
from events.redaction import ALL, redact
from games import commands
from projections.history import History
from projections.view import view
from tests.conformance.play import every_table, recorded


def views(history, viewers):
    return {viewer: orjson.dumps(view(history, viewer)) for viewer in viewers}


@every_table
def test_the_first_entry_and_one_round_rebuild_the_view_that_was_served_live(table):
    scene, served = recorded(table, 0)
    stored = [Entry.parse(entry.raw) for entry in scene.entries]
    for entry, live in zip(stored, served, strict=True):
        # Each round is rebuilt from nothing, and carried forward from there.
        if entry.base == entry.seq:
            history = History("offline", stored[:1])
        history.add(entry)
        assert views(history, live) == live


@every_table
def test_a_view_rebuilt_in_one_go_is_the_one_that_was_served_live(table):
    scene, served = recorded(table, 0)
    for entry in scene.entries[::-29]:
        history = History("offline", scene.entries[:1] + scene.entries[entry.base - 1 : entry.seq])
        assert views(history, served[0]) == served[entry.seq - 1]


@every_table
def test_skipping_earlier_rounds_loses_nothing_that_the_whole_log_would_show(table):
    scene, served = recorded(table, 0)
    whole = History("offline")
    for entry, live in zip(scene.entries, served, strict=True):
        whole.entries.append(entry)
        assert views(whole, live) == live


def state(match):
    return vars(match) | {"table": vars(match.table)}


@every_table
def test_deciding_again_gives_the_same_entry_and_the_state_that_folding_it_gives(table):
    first, *later = recorded(table, 0)[0].entries
    history = History("offline", [first])
    for entry in later:
        so_far = history.match, history.last, entry.at
        if entry.seat is None:
            drafted = draft(*so_far, commands.tally)
        else:
            drafted = draft_move(*so_far, entry.seat, redact(entry, ALL)["action"])
        history.add(entry)
        assert drafted.entry == entry
        assert state(drafted.match) == state(history.match)
