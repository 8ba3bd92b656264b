from dataclasses import replace

import jsonschema
import pytest

from bots.catalog import KITS
from events import keys
from projections.history import History
from service.play import notebook
from tests.support.api import ok, problem
from tests.support.records import any_plan, played

HANDS = [["blue", "green", "red", "yellow"], ["blue"] * 3 + ["red"], ["green"] * 2 + ["yellow"] * 2]
POSITION = {"turn": 0, "hands": HANDS, "cure": ["blue", "green"]}
FEED = {"type": "feed", "pair": "red-green", "target": 1, "give": "green"}


@pytest.fixture
def table(ada, bo):
    def table(position=POSITION, **more):
        match = ada.create("herbalism", ["me", "open", "bot:easy"], position=position, **more)
        bo.join(match)
        return match

    return table


def described(client):
    components = ok(client.get("/openapi.json"))["components"]
    schema = components["schemas"]["Notebook"] | {"additionalProperties": False}
    return schema | {"components": components}


def read(client, match, **query):
    page = ok(client.get(f"/matches/{match['id']}/notebook", **query))
    jsonschema.validate(page, described(client))
    return page


def mark(client, match, marks, round=1, method="PUT"):
    body = {"round": round, "marks": marks}
    return client.request(method, f"/matches/{match['id']}/notebook/marks", body)


def ruled_out(page):
    return {p["pair"]: p["ruled_out_by"]["seq"] for p in page["pairs"] if not p["possible"]}


def test_a_pair_that_is_ruled_out_names_the_entry_that_did_it(table, ada, api):
    match = table()
    seq = ada.act(match, FEED)["seq"]
    page = read(ada, match)
    assert ruled_out(page) == dict.fromkeys(["red-yellow", "red-green", "red-blue"], seq)
    assert page["pairs"][0]["ruled_out_by"] == ada.log(match)[-1]
    assert page["hands"][1]["red"] == page["cure"]["red"] == {"min": 0, "max": 0}
    assert page["hands"][1]["green"] == {"min": 1, "max": 4}
    assert ruled_out(read(ada, match, at=seq - 1)) == ruled_out(read(api, match)) == {}


def test_odds_are_given_only_on_request(table, api):
    match = table()
    odds = [pair["odds"] * 91 for pair in read(api, match, odds="true")["pairs"]]
    assert odds == pytest.approx([6, 8, 10, 12, 15, 20, 20])
    assert {pair["odds"] for pair in read(api, match)["pairs"]} == {None}


def test_twin_worlds_give_a_viewer_the_same_notebook(table, ada, api):
    twin = POSITION | {
        "hands": [HANDS[0], ["green"] * 2 + ["blue", "red"], ["blue"] * 3 + ["green"]],
        "cure": ["yellow", "yellow"],
    }
    one, other = table(), table(twin)
    for match in (one, other):
        ada.act(match, FEED)
    for viewer in (ada, api):
        pages = [read(viewer, match, odds=1) for match in (one, other)]
        for pair in (pair for page in pages for pair in page["pairs"] if not pair["possible"]):
            del pair["ruled_out_by"]["at"]
        assert pages[0] == pages[1]


def test_anothers_notebook_opens_when_the_round_has_ended_but_not_its_marks(
    table, ada, bo, service
):
    match = table()
    ok(mark(ada, match, {"seat 1": "red?"}))
    for eyes in (0, "all"):
        refused = bo.get(f"/matches/{match['id']}/notebook", **{"as": eyes})
        assert problem(refused) == (403, "round_in_play")
    before = read(ada, match)
    ada.act(match, {"type": "cure", "pair": "green-blue"})
    bo.act(match, {"type": "pass"})
    service.work()
    assert read(bo, match, at=before["seq"], **{"as": 0}) == before | {"marks": None}
    assert len(ruled_out(read(bo, match, at=before["seq"], **{"as": "all"}))) == 6
    assert read(ada, match)["marks"] == {}
    assert problem(mark(ada, match, {})) == (409, "stale_round")


def test_a_table_without_the_notebook_refuses_everyone(table, ada, api):
    match = table(options={"notebook": False})
    for viewer in (ada, api):
        assert problem(viewer.get(f"/matches/{match['id']}/notebook")) == (403, "notebook_off")
    assert problem(mark(ada, match, {})) == (403, "notebook_off")


def test_a_private_match_hides_its_notebook(table, api):
    match = table(visibility="private")
    assert problem(api.get(f"/matches/{match['id']}/notebook")) == (404, "not_found")


def test_before_the_deal_the_notebook_is_blank(ada):
    page = read(ada, ada.create("herbalism", ["me", "open", "open"]))
    assert (page["hands"], page["pairs"], page["marks"]) == (None, None, {})


def test_marks_belong_to_their_seat_and_stay_out_of_the_log(table, ada, bo, api):
    match = table()
    log = ada.log(match)
    ok(mark(ada, match, {"1:red": " 有 "}))
    assert [read(viewer, match)["marks"] for viewer in (ada, bo, api)] == [
        {"1:red": "有"},
        {},
        None,
    ]
    assert ada.log(match) == log
    assert problem(mark(api, match, {})) == (401, "unauthorized")
    assert problem(mark(api.player("Cy"), match, {})) == (403, "not_seated")


@pytest.mark.parametrize(
    "marks",
    [dict.fromkeys(map(str, range(65)), "x"), {"a" * 33: "x"}, {"a": "x" * 101}, {"a": 1}, ["a"]],
)
@pytest.mark.parametrize("method", ["PUT", "PATCH"])
def test_marks_past_the_limits_change_nothing(table, ada, marks, method):
    match = table()
    assert problem(mark(ada, match, marks, method=method)) == (422, "invalid_request")
    assert read(ada, match)["marks"] == {}


def test_a_patch_keeps_the_marks_that_it_does_not_name_and_a_put_does_not(table, ada):
    match = table()
    ok(mark(ada, match, {"a": "1", "b": "2"}))
    changed = ok(mark(ada, match, {"b": None, "c": "3", "never": None}, method="PATCH"))
    assert changed["marks"] == read(ada, match)["marks"] == {"a": "1", "c": "3"}
    assert ok(mark(ada, match, {"d": "4"}))["marks"] == {"d": "4"}
    assert problem(mark(ada, match, {}, round=2, method="PATCH")) == (404, "no_such_round")


def test_patches_cannot_add_up_to_more_than_the_limit(table, ada):
    match, full = table(), dict.fromkeys(map(str, range(64)), "x")
    ok(mark(ada, match, full))
    assert problem(mark(ada, match, {"a": "x"}, method="PATCH")) == (422, "invalid_request")
    assert read(ada, match)["marks"] == full
    ok(mark(ada, match, {"a": "x", "0": None}, method="PATCH"))


def test_only_the_latest_matches_keep_their_marks(table, ada, service, monkeypatch):
    monkeypatch.setattr("service.store.marks.MARKED_MATCHES", 2)
    matches = [table() for _ in range(3)]
    for match in matches:
        ok(mark(ada, match, {"a": "b"}))
    kept = service.app.redis.hkeys(keys.of("notes", ada.id))
    assert {id.decode() for id in kept} == {match["id"] for match in matches[1:]}


def test_an_artichokes_seat_is_told_its_chance_of_a_clean_draw(ada, api):
    position = {
        **{"turn": 0, "phase": "play", "garden": [], "garden_deck": []},
        **{"hands": [["artichoke", "beet"], ["artichoke"]], "decks": [[], []]},
        "discards": [["peas"] * 4, []],
    }
    match = ada.create("artichokes", ["me", "bot:easy"], position=position)
    assert read(ada, match)["clean_draw"] == {"chance": pytest.approx(1 / 6), "exact": True}
    assert read(api, match)["clean_draw"] is None


@pytest.mark.parametrize("number", [0, 1], ids=["herbalism", "artichokes"])
def test_pages_made_entry_by_entry_read_each_once_and_equal_fresh_ones(number, monkeypatch):
    plan = any_plan(number)
    entries = played(number, replace(plan, options={"target_score": 4 - 2 * number})).entries
    assert entries[-1].base > 1
    kind, seen = KITS[plan.game].notebook, []
    read = kind.read
    monkeypatch.setattr(kind, "read", lambda self, entry: seen.append(entry) or read(self, entry))

    history, pages = History(f"followed{number}"), []
    for entry in entries:
        history.add(entry)
        pages.append((list(history.entries), notebook.page(history, 0, odds=True)))
    rounds = len({entry.base for entry in entries})
    assert len(seen) == len(entries) + rounds - 1  # each later round reads the first entry again

    for place, (so_far, page) in enumerate(pages[::7]):
        assert notebook.page(History(f"fresh{number}-{place}", so_far), 0, odds=True) == page
