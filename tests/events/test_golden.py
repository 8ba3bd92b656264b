from dataclasses import replace

import orjson
import pytest

from events import codec
from events import entry as entries
from events.entry import FORMAT, UPCASTERS, Entry, NewerFormat
from events.redaction import redact
from games.catalog import GAMES
from games.contract import SERVICE
from games.match import EXTRA_EVENTS, MATCH_EVENTS, Match
from projections.history import fold, game_of
from tests.golden.matches import FOLDER, MATCHES, stored, views


def read(log):
    return [Entry.parse(line) for line in log.read_bytes().splitlines()]


def current(game):
    return FOLDER / f"{game}.v{FORMAT}.jsonl"


def kinds(name):
    log = read(current(name))
    told = (redact(entry, SERVICE) for entry in log)
    events = [event for each in told for event in each["events"] + each.get("extra_events", [])]
    return {type(codec.load(game_of(log[0]), event)) for event in events}


def as_far_as(pinned, shown):
    """A view may gain keys, at any depth. Those that were pinned must stay as they are."""
    if isinstance(pinned, dict) and isinstance(shown, dict):
        return {key: as_far_as(pinned[key], shown[key]) for key in pinned.keys() & shown.keys()}
    if isinstance(pinned, list) and isinstance(shown, list) and len(pinned) == len(shown):
        return list(map(as_far_as, pinned, shown))
    return shown


@pytest.mark.parametrize("game", MATCHES)
def test_the_same_seed_and_actions_store_the_same_bytes(game):
    assert stored(MATCHES[game]().entries).splitlines() == current(game).read_bytes().splitlines()


@pytest.mark.parametrize("log", sorted(FOLDER.glob("*.jsonl")), ids=lambda log: log.stem)
def test_a_stored_log_of_any_format_folds_to_its_pinned_views(log):
    lines = log.with_suffix(".views").read_bytes().splitlines()
    for pinned, shown in zip(map(orjson.loads, lines), views(read(log)), strict=True):
        assert as_far_as(pinned, shown) == pinned


def test_every_type_of_event_is_pinned():
    assert set(MATCH_EVENTS) <= set().union(*map(kinds, MATCHES))
    for id in MATCHES.keys() & GAMES.keys():
        its_own = [name for name in MATCHES if game_of(read(current(name))[0]) == id]
        assert set(GAMES[id].events) <= set().union(*map(kinds, its_own))


def test_a_type_of_event_that_the_first_release_lacked_is_an_extra_one():
    released = kinds("herbalism") | kinds("artichokes")
    assert set(MATCH_EVENTS) - released == set(EXTRA_EVENTS)


@pytest.mark.parametrize("name", ["claimed", "puzzle"])
def test_a_client_that_reads_no_extra_events_has_the_right_cards_and_prompts(name):
    whole, plain = Match(), Match()
    for entry in read(current(name)):
        told = redact(entry, 0)
        assert not {kind.stored_name for kind in EXTRA_EVENTS} & {e["type"] for e in told["events"]}
        fold(whole, told)
        fold(plain, told | {"extra_events": []})
        assert (plain.table and plain.table.shown()) == (whole.table and whole.table.shown())
        assert list(plain.questions) == list(whole.questions)


def test_every_earlier_format_has_an_upcaster():
    assert sorted(UPCASTERS) == list(range(1, FORMAT))


def test_an_entry_goes_through_each_upcaster_from_its_own_format_on(monkeypatch):
    old = read(current("herbalism"))[1]
    monkeypatch.setattr(entries, "FORMAT", FORMAT + 2)
    monkeypatch.setitem(UPCASTERS, FORMAT, lambda fields: fields | {"at": "first"})
    monkeypatch.setitem(UPCASTERS, FORMAT + 1, lambda f: f | {"at": f["at"] + ", second"})

    def parsed(version):
        return Entry.parse(orjson.dumps(orjson.loads(old.raw) | {"v": version}))

    assert parsed(FORMAT) == replace(old, at="first, second")  # its stored bytes stay as they were
    assert parsed(FORMAT + 1).at == f"{old.at}, second"
    assert parsed(FORMAT + 2).at == old.at


def test_an_entry_from_a_later_release_is_refused_by_its_format_number():
    with pytest.raises(NewerFormat, match=f"format {FORMAT + 1}"):
        Entry.parse(orjson.dumps({"v": FORMAT + 1, "unheard_of": True}))
