import pytest

from bots.catalog import KITS
from bots.contract import Decision
from games.commands import Plan
from games.herbalism.table import TESTS
from projections.undo import MOST_A_TURN
from projections.view import view
from service.notices import witnessing
from service.play import notebook
from service.records.review import decisions
from tests.games.artichokes import helpers as a
from tests.games.herbalism import helpers as h
from tests.support.api import ok, problem
from tests.support.given import Scene
from tests.support.records import begun, play, played, store

EVERY_TEST = {"actions": list(TESTS), "predictions": True, "target_score": 4, "tie": "playoff"}
ORIGINS = {
    "herbalism": Plan("herbalism", ["bot:easy"] * 4, EVERY_TEST),
    "first game": Plan("herbalism", ["bot:easy"] * 3, {"actions": ["appeal"]}, starter="lot"),
    "artichokes": Plan("artichokes", ["bot:easy"] * 3),
}
DUEL = Plan("artichokes", ["bot:easy"] * 2, {"target_score": 2})


def fork(client, match, at, seats=("me", "bot:easy"), **more):
    body = {"at": at, "seats": seats, "from": "move", **more}
    return client.post(f"/matches/{match['id']}/forks", body)


def known(history, viewer):
    """A viewer's view and notebook, less what names the match or an entry."""
    shown, page = view(history, viewer), dict(notebook.page(history, viewer, odds=True))
    if page["pairs"]:
        page["pairs"] = [
            each | {"ruled_out_by": each["ruled_out_by"] and each["ruled_out_by"]["action"]}
            for each in page["pairs"]
        ]
    kept = {key: shown[key] for key in ("table", "scores", "waiting_for", "status", "options")}
    return kept, shown["prompt"] and shown["prompt"]["actions"], page | {"seq": 0, "round": 0}


def record_of(client, match):
    return ok(client.get(f"/matches/{match['id']}/export"))


@pytest.mark.parametrize("plan", ORIGINS.values(), ids=ORIGINS)
def test_a_fork_from_every_entry_gives_each_seat_the_origins_view_and_notebook(service, ada, plan):
    offline = played(3, plan)
    match, seats = store(service.app, offline), range(len(plan.seats))
    for at in range(1, offline.match.seq + 1):
        new = ok(fork(ada, match, at, plan.seats), 201)
        then, now = service.app.matches.at(match["id"], at), service.app.matches.load(new["id"])
        for viewer in (*seats, "spectator", "all"):
            assert known(now, viewer) == known(then, viewer), (at, viewer)


@pytest.mark.parametrize("plan", ORIGINS.values(), ids=ORIGINS)
def test_a_fresh_deal_leaves_its_seat_knowing_what_it_knew(service, ada, plan):
    offline, seats = played(4, plan), ["bot:easy", "me", *plan.seats[2:]]
    match, changed = store(service.app, offline), 0
    for at in range(1, offline.match.seq, 3):
        new = ok(fork(ada, match, at, seats, cards="fresh"), 201)
        then, now = service.app.matches.at(match["id"], at), service.app.matches.load(new["id"])
        assert known(now, 1) == known(then, 1)
        changed += known(now, "all") != known(then, "all")
    assert changed


@pytest.mark.parametrize("plan", ORIGINS.values(), ids=ORIGINS)
def test_a_bot_thinks_in_a_fork_as_it_would_have_then(service, ada, plan):
    def values(history):
        seat = min(history.match.questions)
        actions = view(history, seat)["prompt"]["actions"]
        return KITS[plan.game].bot("hard").values(Decision(seat, history.seen_by(seat), actions))

    match = store(service.app, played(3, plan))
    new = ok(fork(ada, match, 7, plan.seats), 201)
    then, now = service.app.matches.at(match["id"], 7), service.app.matches.load(new["id"])
    assert values(now) == values(then)


def test_a_fork_stands_in_the_middle_of_a_call_and_its_log_marks_the_past(service, ada):
    position = h.position([h.R, h.Y, h.B, h.B], [h.R, h.G, h.G, h.B], seats=3)
    scene = Scene.of("herbalism", 3, position, actions=["inquire"])
    scene.when(0, h.inquire("green-blue", 1, h.B)).when(1, {"type": "cure", "pair": "same"})
    new = ok(fork(ada, store(service.app, play(scene)), 3, ["bot:easy", "bot:easy", "me"]), 201)
    assert (new["table"]["step"], new["waiting_for"], new["undo"]) == ("call", [2], None)
    ada.act(new, {"type": "pass"})
    _, test, cure, own = ada.log(new)
    assert test["action"] == {"type": "inquire", "pair": "green-blue", "target": 1}
    assert test["extra_events"] == cure["extra_events"] == [{"type": "recalled"}]
    assert "extra_events" not in own


def test_the_past_comes_with_the_last_seat_and_nothing_of_it_before(service, ada, bo):
    match = store(service.app, played(1, DUEL))
    new = ok(fork(ada, match, 20, ["me", "open"]), 201)
    assert (new["status"], new["table"]) == ("open", None)
    assert ada.log(new)[0]["extra_events"] == [{"type": "scripted", "scores": [0, 0], "past": 19}]
    assert bo.join(new)["table"] == ada.view(match, at=20, **{"as": 1})["table"]
    assert [entry["seq"] for entry in bo.log(new)] == list(range(1, 22))


def test_a_move_that_was_taken_back_is_in_the_past_and_the_past_is_final(service, ada):
    scene = Scene.of_people("artichokes", 2, a.position([[a.ONION, a.BROCCOLI, *[a.A] * 3], [a.A]]))
    scene.when(0, a.play(a.BROCCOLI)).undone(0).when(0, a.play(a.ONION, target=1))
    at = scene.match.seq
    match = store(service.app, play(scene))
    assert ok(fork(ada, match, at, ["bot:easy", "me"]), 201)["table"]["played"] == [a.ONION]
    new = ok(fork(ada, match, at), 201)
    assert [entry["action"]["type"] for entry in ada.log(new)[1:]] == ["play", "undo", "play"]
    assert problem(ada.post(f"/matches/{new['id']}/undo", {"seq": 4})) == (409, "not_now")


def test_the_past_is_not_the_doing_of_whoever_takes_a_seat(service, ada):
    origin = store(service.app, played(1, Plan("artichokes", ["bot:easy"] * 2)))
    new = ok(fork(ada, origin, 30), 201)
    path = f"/matches/{new['id']}"
    assert [entry["seq"] for entry in ok(ada.get(f"{path}/recap"))["entries"]] == [1]
    assert decisions.moves(service.app.matches.load(new["id"])) == []
    ok(ada.post(f"{path}/resign"))
    service.work()
    assert ada.view(new)["status"] == "abandoned"
    assert not witnessing.has_seen_end(service.app, service.app.matches.load(new["id"]), 0)


def test_undos_in_the_past_do_not_use_up_ones_own(service, ada):
    scene = Scene.of_people("artichokes", 2, a.position([[a.BROCCOLI, *[a.A] * 3], [a.A]]))
    for _ in range(MOST_A_TURN):
        scene.when(0, a.play(a.BROCCOLI)).undone(0)
    at = scene.match.seq
    new = ok(fork(ada, store(service.app, play(scene)), at), 201)
    assert ada.act(new, a.play(a.BROCCOLI))["undo"]


@pytest.mark.parametrize("cards", ["same", "fresh"])
def test_a_fork_exports_verifies_imports_and_can_be_forked_again(service, ada, cards):
    offline = played(1, DUEL)
    match, at = store(service.app, offline), offline.match.seq - 9
    new = ok(fork(ada, match, at, cards=cards), 201)
    ok(ada.post(f"/matches/{new['id']}/resign"))
    service.work()
    record = record_of(ada, new)
    assert offline.match.seed not in str(record)
    imported = ok(ada.post("/imports", record), 201)
    ok(ada.post("/imports", record_of(ada, imported)), 201)
    for seq in (5, new["seq"] + 3):
        again = ok(fork(ada, imported, seq), 201)
        assert again["table"] == ada.view(new, at=seq)["table"]


def test_a_record_may_hold_a_long_past(service, ada):
    position = a.position([[a.A], [a.A]], garden=[], garden_deck=[], turns=290)
    scene = Scene.of("artichokes", 2, position)
    match = store(service.app, play(scene, until=lambda match: match.round == 2))
    new = ok(fork(ada, match, 205, ["bot:easy"] * 2), 201)
    service.work()
    ok(ada.post("/imports", record_of(ada, new)), 201)


@pytest.mark.parametrize(
    "edit",
    [
        lambda script: script["moves"][0]["action"].update(card="artichoke"),
        lambda script: script["moves"].clear(),
        lambda script: script["deal"].pop(),
        lambda script: script["deal"].reverse(),
        lambda script: script.update(starter=3),
        lambda script: script.update(playoff=[1]),
        lambda script: script.update(scores=[0]),
        lambda script: script.update(moves=None),
    ],
)
def test_a_record_whose_script_was_changed_is_unsound(service, ada, edit):
    match = store(service.app, played(1, Plan("artichokes", ["bot:easy"] * 2)))
    new = ok(fork(ada, match, 30, ["bot:easy"] * 2), 201)
    service.work()
    record = record_of(ada, new)
    edit(record["entries"][0]["extra_events"][0]["script"])
    assert problem(ada.post("/imports", record)) == (422, "unsound_record")


def test_there_is_no_fork_from_a_round_in_play_or_from_before_the_deal(service, ada, bo):
    plan = Plan("artichokes", ["me", "bot:easy"], {"target_score": 2})
    offline = play(begun(plan, creator=ada.id), until=lambda match: match.round == 2)
    match = store(service.app, offline)
    assert problem(fork(ada, match, offline.match.seq)) == (403, "round_in_play")
    cancelled = ada.create("artichokes", ["me", "open"])
    ok(ada.post(f"/matches/{cancelled['id']}/cancel"))
    assert fork(ada, cancelled, 1).json()["field"] == "at"


def test_a_round_past_the_limit_is_refused(service, ada, monkeypatch):
    monkeypatch.setattr("service.records.forking.MOST_MOVES", 10)
    match = store(service.app, played(1, DUEL))
    ok(fork(ada, match, 11), 201)
    assert "too long" in fork(ada, match, 12).json()["detail"]


def test_a_round_that_goes_otherwise_under_todays_rules_is_refused(service, ada, monkeypatch):
    match = store(service.app, played(1, DUEL))
    monkeypatch.setattr("games.artichokes.turns.HAND_SIZE", 4)
    assert "older rules" in fork(ada, match, 30).json()["detail"]
