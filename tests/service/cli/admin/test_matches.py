"""Listing, ending and removing matches, and erasing messages."""

import pytest

from events import keys
from service.social import standings
from tests.support.api import ok, problem
from tests.support.endings import rated
from tests.support.organising import announce, look
from tests.support.tables import END_TURN, one_move_from_winning, seated

GONE = (404, "not_found")


def board(client):
    return ok(client.get("/leaderboards/artichokes"))["players"]


def listed(player):
    """The matches in any of a player's lists."""
    lists = [ok(player.get(path)) for path in ("/matches", "/me/matches", f"/players/{player.id}")]
    return {match["id"] for each in lists for match in each["matches"]}


def test_the_list_has_private_matches_and_filters_them(admin, service, ada, bo):
    over = rated(service, ada, bo)
    hidden = ada.create("herbalism", ["me", "open", "bot:easy"], visibility="private")
    _, first, second = admin("matches").splitlines()
    assert first.startswith(hidden["id"])
    assert first.endswith('"Ada", open, bot:easy')
    assert second.startswith(over["id"])
    for only in (["--status", "Finished"], ["--game", "artichokes"], ["--player", "bo"]):
        assert [line[:16] for line in admin("matches", *only).splitlines()[1:]] == [over["id"]]
    assert "1 of 2" in admin("matches", "--limit", 1)


@pytest.mark.parametrize("state", ["open", "playing", "before the tally"])
def test_an_ended_match_has_no_result_and_a_sound_record(admin, run, service, ada, bo, state):
    if state == "open":
        match = ada.create("artichokes", ["me", f"player:{bo.id}"])
    elif state == "playing":
        match = seated([ada, bo])
    else:
        match = seated([ada, bo], position=one_move_from_winning())
        ada.act(match, END_TURN)
    assert "Ended" in admin("end-match", f"https://cards.example/m/{match['id']}#invite=1")
    assert "over already" in admin("end-match", match["id"])
    service.work()
    view = ada.view(match)
    assert (view["status"], view["places"], view["prompt"]) == ("abandoned", None, None)
    assert ok(bo.get("/me/challenges"))["matches"] == []
    record = ok(ada.get(f"/matches/{match['id']}/export"))
    with service.working():
        assert ok(bo.post("/imports", record), 201)["status"] == "abandoned"
    assert "Faults: 0" in run("check")


@pytest.mark.parametrize(
    ("path", "status"), [("/lessons/artichokes", "abandoned"), ("/puzzles/herbalism", "finished")]
)
def test_a_lesson_can_be_ended_and_a_puzzle_is_then_failed(admin, run, service, ada, path, status):
    with service.working():
        match = ok(ada.post(path), 201)
    admin("end-match", match["id"])
    service.work()
    view = ada.view(match)
    assert view["status"] == status
    assert view["seat"] not in view["winners"]
    assert "Faults: 0" in run("check")


def test_an_ended_match_is_not_on_the_programs_ladder(admin, service, api):
    program = api.player("Robo", program=True)
    match = program.create("artichokes", ["me", "bot:easy"])
    program.act(match)
    ok(program.post(f"/matches/{match['id']}/resign"))
    admin("end-match", match["id"])
    service.work()
    assert ok(api.get("/leaderboards/artichokes/programs"))["players"] == []


def test_the_rematch_of_an_ended_match_is_rated_as_usual(admin, ada, bo):
    id = seated([ada, bo])["id"]
    admin("end-match", id)
    ok(ada.post(f"/matches/{id}/rematch"))
    assert bo.view({"id": ok(bo.post(f"/matches/{id}/rematch"))["match"]})["rated"]


@pytest.mark.parametrize("packed", [False, True])
def test_a_removed_match_is_gone_from_everywhere_also_after_a_rebuild_or_a_restore(
    admin, run, service, api, ada, bo, packed, tmp_path
):
    kept = rated(service, ada, bo, visibility="public")
    ratings = board(api)
    match = rated(service, bo, ada, visibility="public")
    id, path = match["id"], f"/matches/{match['id']}"
    ok(ada.post(f"{path}/chat", {"text": "Boo"}), 201)
    ok(bo.post(f"{path}/rematch"))
    fork = ok(ada.post(f"{path}/forks", {"at": 3, "seats": ["me", "open"]}), 201)
    ok(ada.post(f"/matches/{fork['id']}/cancel"))
    service.work(ahead=700 * packed)
    assert board(api) != ratings
    admin("remove-match", id)

    def is_gone():
        for part in ("", "/log", "/feed", "/export", "/chat", "/rounds/1/review"):
            assert problem(ada.get(path + part)) == GONE
        assert service.http.get(f"/m/{id}/preview.png").status_code == 404
        assert listed(ada) == {kept["id"], fork["id"]}
        assert id not in ada.get("/me/rematches").text + admin("matches")
        assert board(api) == ratings
        assert ada.view(fork)["status"] == "abandoned"
        assert "Faults: 0" in run("check")
        assert service.app.redis.keys(f"*{id}") == [keys.removed(id).encode()]

    is_gone()
    run("rebuild")
    is_gone()
    run("backup", tmp_path / "backup")
    service.app.redis.flushall()
    run("restore", tmp_path / "backup")
    is_gone()
    assert "remove-match" in admin("audit", id)


def test_work_that_was_waiting_is_dropped(admin, service, ada):
    match = ada.create("artichokes", ["bot:easy", "me"], turn_seconds=60)
    admin("remove-match", match["id"])
    service.work(ahead=100)
    assert service.app.outbox.next_due() == {}


def test_work_that_was_under_way_brings_nothing_back(admin, service, api, ada, bo):
    app, id = service.app, rated(service, ada, bo, visibility="public")["id"]
    history, entries = app.matches.load(id), app.log.read(id)
    results = list(standings.results_of(app, history))
    admin("remove-match", id)

    app.log.pack(id, entries)
    app.directory.update(history)
    assert problem(api.get(f"/matches/{id}")) == GONE
    assert listed(ada) == set()
    for ratings, result in results:
        ratings.count(result)
    assert board(api)
    service.work(ahead=100)
    assert board(api) == []


def test_a_rebuild_that_was_under_way_brings_no_rating_back(
    admin, run, service, api, ada, bo, monkeypatch
):
    id, results_of = rated(service, ada, bo)["id"], standings.results_of

    def read_and_then_removed(app, history):
        found = list(results_of(app, history))
        admin("remove-match", id)
        return found

    monkeypatch.setattr(standings, "results_of", read_and_then_removed)
    run("rebuild")
    assert (board(api), listed(ada)) == ([], set())


def test_a_removal_that_was_cut_short_is_finished_by_the_outbox(service, api, ada, bo):
    service.app.log.remove(rated(service, ada, bo)["id"], "removal", 0)
    service.work()
    assert (board(api), listed(ada)) == ([], set())


def test_a_removed_rematch_is_not_made_again(admin, service, ada, bo):
    path = f"/matches/{rated(service, ada, bo)['id']}/rematch"
    ok(ada.post(path))
    again = ok(bo.post(path))["match"]
    admin("remove-match", again)
    service.work()
    offer = ok(ada.get(path))
    assert (offer["match"], offer["possible"]) == (None, False)
    assert problem(ada.get(f"/matches/{again}")) == GONE


@pytest.mark.parametrize("command", ["end-match", "remove-match"])
def test_a_tournament_goes_on_without_the_match(admin, run, service, api, ada, bo, command):
    event = announce(ada)
    for player in (ada, bo, api.player("Cy")):
        ok(player.post(f"{event['path']}/join", {"invite": event["invite"]}))
    with service.working():
        ok(ada.post(f"{event['path']}/start"))
    for number in range(2):
        (id,) = look(ada, event)["rounds"][number]["matches"]
        admin(command, id)
        service.work()
        assert (id in str(look(ada, event))) == (command == "end-match")
    run("rebuild")
    service.work()
    assert look(ada, event)["status"] == "finished"
    assert "Faults: 0" in run("check")


def test_a_damaged_log_is_listed_and_can_be_removed(admin, run, service, ada):
    id = ada.create("artichokes", ["me", "open"])["id"]
    service.app.redis.xadd(keys.log(id), {"entry": "{"}, "2-0")  # perhaps someone sat down
    assert f"damaged: {id}" in admin("matches")
    assert "damaged" in admin("prune-players", "--days", 0, "--yes", status=1)
    admin("remove-match", id)
    assert listed(ada) == set()
    assert "Faults: 0" in run("check")


@pytest.mark.parametrize("command", ["end-match", "remove-match", "chat"])
def test_an_unknown_match_is_refused_and_nothing_changes(admin, service, command):
    for typed in ("0123456789abcdef", "*", "", "陳"):
        assert "no such match" in admin(command, typed, status=1)
    assert service.app.redis.keys() == [keys.shared("format").encode()]


def test_one_message_is_erased(admin, ada, bo):
    id = seated([ada, bo])["id"]
    for text in ("Hello", "Boo", "Bye"):
        ok(bo.post(f"/matches/{id}/chat", {"text": text}), 201)
    number, *_, text = admin("chat", id).splitlines()[2].split()
    assert text == '"Boo"'
    admin("erase-message", id, number)
    left = ok(ada.get(f"/matches/{id}/chat"))["messages"]
    assert [message["text"] for message in left] == ["Hello", "Bye"]
    assert "no such message" in admin("erase-message", id, number, status=1)
    assert "erase-message" in admin("audit", bo.id)


def test_the_counts_take_no_imported_name_for_a_player(admin, service, api, ada, bo):
    match = rated(service, ada, bo)
    with service.working():
        ok(ada.post("/imports", ok(ada.get(f"/matches/{match['id']}/export"))), 201)
    seated([ada, api.player("Robo", program=True)])
    admin("mute", bo.id)
    counts = dict(line.strip().split(": ") for line in admin("counts").splitlines())
    assert {label: int(count) for label, count in counts.items() if count != "0"} == {
        "Players": 3,
        "programs": 1,
        "muted": 1,
        "Matches": 3,
        "playing": 1,
        "finished": 2,
        "Imports among them": 1,
    }
