import copy
import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bots.kit import LEVELS
from games import commands
from games.catalog import GAMES
from games.chance import commitment
from games.commands import Plan
from service.cli import potager
from service.records import reading
from service.records.differences import differences
from service.records.verifying import verify, verify_log
from service.validation.language import CHINESE, catalog
from service.validation.problems import Problem
from tests.golden.matches import MATCHES
from tests.support.records import begun, record_of

GOLDEN = Path(__file__).parents[2] / "golden"
FILES = sorted(GOLDEN.glob("*.record.json"))


def golden(name):
    return json.loads((GOLDEN / f"{name}.v1.record.json").read_bytes())


def fault(record):
    data = record if isinstance(record, bytes) else json.dumps(record).encode()
    try:
        list(verify(reading.read(data)))
    except Problem as problem:
        return translatable(problem)
    return None


def translatable(problem):
    assert problem.detail in catalog(CHINESE)
    return str(problem)


def first_move(record, kind):
    return next(e for e in record["entries"] if e["action"] and e["action"]["type"] == kind)


def run(path):
    return CliRunner().invoke(potager, ["verify", str(path)])


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_every_golden_record_is_sound(file):
    result = run(file)
    assert result.exit_code == 0, result.output
    assert json.loads(file.read_bytes())["commitment"] in result.output


def test_verifying_loads_no_web_framework_and_no_bots():
    program = (
        "import sys; from service.cli import potager;"
        f"potager(['verify', {str(FILES[0])!r}], standalone_mode=False);"
        "assert not {'flask', 'celery', 'numpy', 'service.wiring'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True, capture_output=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_survives_an_editor(encoding):
    text = json.dumps(golden("herbalism"), indent=4, sort_keys=True, ensure_ascii=False)
    assert fault((text.replace("\n", "\r\n") + "\r\n").encode(encoding)) is None


def test_a_time_may_be_respelled_but_needs_its_zone():
    record = golden("herbalism")
    for spelling in ("1970-01-01T00:00:01Z", "1970-01-01 08:00:01.0000000+08:00"):
        record["entries"][1]["at"] = spelling
        assert list(verify(record))[1].entry.at == "1970-01-01T00:00:01.000Z"
    for spelling in ("1970-01-01T00:00:01", "9999-12-31T23:59:59Z", "0001-01-01T00:00+09:00", 1):
        record["entries"][1]["at"] = spelling
        assert fault(record).startswith("Entry 2 is at fault. Its time")


def test_the_command_exits_1_and_names_the_first_entry_at_fault(tmp_path):
    record = golden("artichokes")
    record["entries"][1]["action"]["card"] = "carrot"
    record["entries"][5]["seat"] = 1
    (tmp_path / "forged.json").write_text(json.dumps(record))
    result = run(tmp_path / "forged.json")
    assert result.exit_code == 1
    assert 'Entry 2 is at fault. Its "events[0].card" is "beet", but play gives "carrot".' in (
        result.output
    )


def test_a_file_that_cannot_be_opened_exits_1(tmp_path):
    assert [run(path).exit_code for path in (tmp_path, tmp_path / "absent.json")] == [1, 1]


def test_an_illegal_move_is_refused_with_its_rule():
    record = golden("herbalism")
    entry = first_move(record, "inquire")
    entry["action"]["target"] = entry["seat"]
    assert fault(record) == f"Entry {entry['seq']} is at fault. The target must be another seat."


def test_the_seed_must_match_the_commitment():
    assert "seed does not match" in fault(golden("dealt") | {"seed": "0" * 64})


def test_another_seed_with_its_own_commitment_does_not_give_the_deal():
    record = golden("dealt")
    text = json.dumps(record).replace(record["seed"], "0" * 64)
    text = text.replace(record["commitment"], commitment("0" * 64))
    assert fault(text.encode()).startswith("Entry 2 is at fault.")


def test_a_missing_entry_is_named():
    for place in (0, 7, -1):
        record = golden("herbalism")
        gone = record["entries"].pop(place)
        assert fault(record).startswith(f"Entry {gone['seq']} is at fault. It is missing")


def test_nothing_may_follow_the_end():
    record = golden("herbalism")
    record["entries"].append(record["entries"][-1] | {"seq": 25})
    assert fault(record) == "Entry 25 is at fault. This match is over."


@pytest.mark.parametrize("twin", [True, 1.0, "1"])
def test_nothing_else_passes_for_the_number_1(twin):
    record = golden("herbalism")
    record["entries"][0]["seq"] = twin
    assert fault(record).startswith("Entry 1 is at fault.")


@pytest.mark.parametrize(
    "claim",
    [{"scores": [9, 0, 6]}, {"winners": [1]}, {"status": "abandoned"}, {"players": []}],
    ids=str,
)
def test_the_heading_must_agree_with_the_entries(claim):
    assert "does not agree with its entries" in fault(golden("herbalism") | claim)


def test_a_table_that_was_cancelled_has_a_sound_record():
    offline = begun(Plan("artichokes", ["me", "open"]), creator="ada")
    offline.run(commands.cancel)
    assert fault(record_of(offline)) is None


def test_an_entry_may_not_switch_a_seat_back_and_forth():
    record = golden("herbalism")
    entry = next(e for e in record["entries"] if e["events"][0]["type"] == "answer_for_me_set")
    entry["events"] += [entry["events"][0] | {"on": on} for on in (False, True)]
    assert fault(record).endswith("An entry changes a seat only once.")


def test_a_record_may_name_every_bot_level():
    for level in LEVELS:
        offline = begun(Plan("artichokes", [f"bot:{level}", "open"]))
        offline.run(commands.cancel)
        assert fault(record_of(offline)) is None


def test_a_log_in_play_can_be_checked_too():
    entries = MATCHES["artichokes"]().entries
    verify_log(entries)
    with pytest.raises(Problem, match="Entry 3 is at fault"):
        verify_log(entries[:2] + entries[3:])


def test_a_record_of_older_rules_is_sound_as_far_as_they_agree(monkeypatch):
    monkeypatch.setattr(type(GAMES["herbalism"]), "version", 2)
    assert fault(golden("herbalism")) is None
    monkeypatch.setattr("games.herbalism.investigating.LAST_TEST_TURN", 1)
    assert "version 1 of the rules" in fault(golden("herbalism"))
    assert "need not mean forgery" in fault(golden("herbalism"))


SOUND = (GOLDEN / "herbalism.v1.record.json").read_bytes()
UNREADABLE = {
    "is empty": b"\xef\xbb\xbf \r\n",
    "cut short or damaged": SOUND[:900],
    "not JSON text": b"\x89PNG\r\n\x1a\n",
    "is not JSON, so": b"name,score\n",
    "not a Potager record": b'{"entries": []}',
    "one record a file": SOUND + b"\n" + SOUND,
    "newer version": SOUND.replace(b'"version":1', b'"version":2,"more":0'),
    "Upgrade": SOUND.replace(b'"rules":1', b'"rules":99'),
    "same key twice": SOUND.replace(b'"winners":', b'"winners":[1],"winners":'),
    "nested more than 16": SOUND.replace(
        b'"winners":', b'"x":' + b"[" * 16 + b"]" * 16 + b',"winners":'
    ),
    "over 200 items": SOUND.replace(b'"players":[', b'"players":[' + b"{}," * 200),
    "over 1000 characters": SOUND.replace(b"Ada", b"a" * 1001),
    "record.game": SOUND.replace(b'"herbalism","rules":1', b'"Herbalism","rules":1' + b"0" * 30),
    "16 deep": b"[" * 100_000,
    "750000 lists and objects": b"[" + b"[]," * reading.MOST_CONTAINERS + b"0]",
    "at most 16 MiB": b" " * (reading.MOST_BYTES + 1),
    "30000 entries": SOUND.replace(b'"entries":[', b'"entries":[' + b"0," * 30_000),
    "record.players.0.name": SOUND.replace(b"Ada", rb"A\nda"),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_a_file_that_cannot_be_read_is_told_why(cause):
    assert cause in fault(UNREADABLE[cause])


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


def at(value, path):
    for key in path:
        value = value[key]
    return value


RECORDS = [golden("herbalism"), golden("artichokes")]
# Near misses matter most, so values are mostly drawn from those that the record holds.
PLACES = [(record, path) for record in RECORDS for path in paths(record) if path]
PLACES = [(r, path) for r, path in PLACES if path[0] != "entries" or path[1:2] < (26,)]
OWN = list({json.dumps(at(record, path)) for record, path in PLACES if len(path) > 2})
VALUES = st.sampled_from(sorted(OWN)).map(json.loads) | st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=3,
)
# What the rules have no say in, and a record therefore cannot prove.
UNPROVED = {"name", "at", "visibility", "turn_seconds", "on"}


@settings(max_examples=200)
@given(st.integers(0, len(PLACES) - 1), st.sampled_from(["set", "drop", "add"]), VALUES)
def test_no_change_to_a_move_or_an_outcome_is_accepted(place, change, value):
    original, path = PLACES[place]
    record = copy.deepcopy(original)
    parent = at(record, path[:-1])
    if change == "set":
        parent[path[-1]] = value
    elif change == "drop":
        del parent[path[-1]]
    elif isinstance(parent, list):
        parent.insert(path[-1], value)
    else:
        parent["extra"] = value
    assume(any(differences(record, original)))
    assert fault(record) or (change == "set" and path[-1] in UNPROVED)


@settings(max_examples=150)
@given(st.integers(0, len(SOUND)), st.integers(0, 9), st.binary(max_size=9))
def test_no_damage_to_the_bytes_gives_a_traceback(start, length, junk):
    damaged = SOUND[:start] + junk + SOUND[start + length :]
    if fault(damaged) is None:
        changed = differences(json.loads(damaged), json.loads(SOUND))
        assert {each.path.rpartition(".")[2] for each in changed} <= UNPROVED
