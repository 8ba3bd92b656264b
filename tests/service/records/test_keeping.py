import csv
import io
import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from games import commands
from games.commands import Plan
from service.cli import potager
from service.records import keeping, reading
from tests.support.api import Client, ok, problem
from tests.support.endings import resigned
from tests.support.records import begun, differing_views, play, played, store
from tests.support.service import Service
from tests.support.tables import END_TURN, one_move_from_winning, seated

GOLDEN = sorted((Path(__file__).parents[2] / "golden").glob("*.record.json"))


def export(client, match):
    return client.get(f"/matches/{match['id']}/export")


def upload(client, data):
    return client.post("/imports", content=data)


def duel(service, ada, bo, visibility="unlisted"):
    offline = begun(Plan("artichokes", ["me", "open"], visibility=visibility), creator=ada.id)
    offline.run(lambda match: commands.join(match, bo.id, 1))
    return store(service.app, play(offline))


@pytest.mark.parametrize("number", range(4))
def test_a_match_imports_to_the_same_views_at_every_entry(service, ada, number):
    match = store(service.app, played(number))
    copy = ok(upload(ada, export(ada, match).content), 201)
    assert list(differing_views(service.app, match["id"], copy["id"])) == []


@pytest.mark.parametrize("file", GOLDEN, ids=lambda file: file.name)
def test_a_golden_record_imports_and_exports_again(ada, file):
    record, copy = json.loads(file.read_bytes()), ok(upload(ada, file.read_bytes()), 201)
    again = ok(export(ada, copy))
    assert again["entries"][1:] == record["entries"][1:]
    added = {"places": [2, 3, 1]} if file.name.startswith("deserted") else {}
    assert again | {"entries": None} == record | added | {"entries": None}
    assert ok(upload(ada, json.dumps(again).encode("utf-16")), 201)["scores"] == record["scores"]


def test_a_record_tells_the_places_where_a_stand_in_won_and_they_cannot_be_forged(service, ada, bo):
    match = resigned(service, seated([ada, bo], position=one_move_from_winning()), [ada])
    record = ok(export(ada, match))
    assert (record["winners"], record["places"]) == ([0], [2, 1])
    assert problem(ada.post("/imports", record | {"places": [1, 2]})) == (422, "unsound_record")


def test_a_record_holds_names_and_the_seed_but_no_id(service, api, ada, bo):
    match = duel(service, ada, bo)
    response = export(api, match)
    record = ok(response)
    assert [player["name"] for player in record["players"]] == ["Ada", "Bo"]
    assert record["seed"] == api.view(match)["seed"]
    assert record["entries"] == api.log(match, **{"as": "all"})
    assert not any(secret in response.text for secret in (ada.id, bo.id, match["id"]))
    assert response.headers["content-disposition"].startswith("attachment")


def test_a_match_in_play_cannot_be_exported(ada):
    match = ada.create("artichokes", ["me", "bot:easy"])
    assert problem(export(ada, match)) == (409, "not_finished")


def test_a_private_match_is_exported_to_its_seats_alone(service, api, ada, bo):
    match = duel(service, ada, bo, "private")
    assert [export(who, match).status_code for who in (bo, api, api.player("Cy"))] == [
        200,
        404,
        404,
    ]


def test_an_import_is_unlisted_unrated_and_nobodys(service, api, ada, bo):
    match = duel(service, ada, bo, "public")
    copy = ok(upload(ada, export(ada, match).content), 201)
    service.work(ahead=3600)
    service.app.directory.update(service.app.matches.load(copy["id"]))  # as a rebuild would
    assert (copy["visibility"], copy["rated"], copy["seat"]) == ("unlisted", False, None)
    assert (copy["status"], copy["origin"]) == ("finished", {"kind": "import"})
    assert [player["name"] for player in api.view(copy, at=2)["players"]] == ["Ada", "Bo"]
    for listing in (api.get("/matches"), ada.get("/me/matches"), bo.get("/me/matches")):
        assert [row["id"] for row in ok(listing)["matches"]] == [match["id"]]


def test_a_refused_import_stores_nothing(service, api, ada):
    sound, before = GOLDEN[0].read_bytes(), set(service.app.redis.keys())
    forged = sound.replace(b'"clean_hand","points":1', b'"clean_hand","points":2')
    assert problem(upload(ada, forged)) == (422, "unsound_record")
    assert problem(upload(ada, b"")) == (400, "invalid_request")
    assert problem(upload(ada, b" " * (reading.MOST_BYTES + 1))) == (413, "too_large")
    assert problem(upload(api, sound)) == (401, "unauthorized")
    assert set(service.app.redis.keys()) == before


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": "other"}, "not a Potager record"),
        ({"seed": 1}, "not a Potager record"),
        ({"seed": "0" * 64}, "changed or damaged"),
        ({"scores": [9, 9]}, "changed or damaged"),
        ({"version": 99}, "newer Potager"),
    ],
)
def test_a_refused_import_has_a_message_for_a_player(ada, change, words):
    record = json.loads(GOLDEN[0].read_bytes()) | change
    message = upload(ada, json.dumps(record)).json()["message"]
    assert words in message
    assert not re.search(r"\d|entry|JSON", message)


def test_only_imports_may_have_a_large_body(ada):
    padding = b" " * 100_000
    assert upload(ada, GOLDEN[0].read_bytes() + padding).status_code == 201
    assert ada.post("/matches", content=b"{}" + padding).status_code == 413


def test_imports_are_rate_limited(real_redis):
    ada = Service(real_redis, rate_limits=True).api.player()
    statuses = [upload(ada, b"").status_code for _ in range(keeping.IMPORTS.most + 1)]
    assert statuses[-2:] == [400, 429]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1"])
def test_a_name_stays_text_in_the_results(service, api, ada, name):
    match = duel(service, ada, api.player(name))
    content = ada.get("/me/results.csv").content
    (row,) = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    view = api.view(match)
    assert content.startswith(b"\xef\xbb\xbf")
    assert (row["rival_1"], row["page"]) == (f"'{name}", f"/m/{match['id']}")
    assert row["result"] == ("won" if view["winners"] == [0] else "lost")
    assert [int(row["score"]), int(row["rival_1_score"])] == view["scores"]


def test_the_results_tell_the_place_and_not_who_won_on_the_cards(service, ada, bo):
    match = seated([ada, bo], position=one_move_from_winning())
    ada.act(match, END_TURN)
    resigned(service, match, [ada])
    assert ada.view(match)["winners"] == [0]
    cancelled = ada.create("artichokes", ["me", "open"])
    ok(ada.post(f"/matches/{cancelled['id']}/cancel"))

    def rows(player):
        text = player.get("/me/results.csv").content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    assert [(row["result"], row["place"]) for row in rows(ada)] == [
        ("abandoned", ""),
        ("lost", "2"),
    ]
    assert [(row["result"], row["place"]) for row in rows(bo)] == [("won", "1")]
    assert ",".join(rows(bo)[0]) == (
        "ended_at,game,page,rated,rounds,seat,result,score,"
        "rival_1,rival_1_score,rival_2,rival_2_score,rival_3,rival_3_score,place"
    )


def test_nobody_has_won_a_match_whose_last_round_everyone_resigned(service, ada, bo):
    match = seated([ada, bo])
    ada.act(match)
    assert ada.view(resigned(service, match, [ada, bo]))["places"] == [1, 1]
    (row,) = csv.DictReader(io.StringIO(ada.get("/me/results.csv").text))
    assert (row["result"], row["place"]) == ("drawn", "1")


def test_results_are_ones_own(service, api, ada, bo):
    duel(service, ada, bo)
    assert len(api.player("Cy").get("/me/results.csv").text.splitlines()) == 1
    assert Client(api.http).get("/me/results.csv").status_code == 401


def test_the_export_command_writes_a_record_a_line(service, redis_url, ada, bo):
    public = duel(service, ada, bo, "public")
    store(service.app, played(0))
    ada.create("artichokes", ["me", "open"])

    def records(*flags):
        result = CliRunner().invoke(potager, ["export", "--redis-url", redis_url, *flags])
        assert result.exit_code == 0, result.output
        return [json.loads(line) for line in result.stdout.splitlines()]

    assert len(records()) == 2
    assert records("--public") == records("--game", "Artichokes") == [ok(export(ada, public))]
