from datetime import UTC, date, datetime, timedelta

import pytest

from service.learning import calendar
from service.ops.rebuilding import rebuild
from service.store.limits import Rate
from tests.service.previews.reading import tags
from tests.support.api import ok, problem
from tests.support.service import Service
from tests.support.solvers import artichokes, herbalism

DAY = "2026-03-04"
GAMES = ("herbalism", "artichokes")


@pytest.fixture
def on(monkeypatch):
    """Makes it noon of a day."""

    def on(day):
        noon = datetime.fromisoformat(f"{day}T12:00").replace(tzinfo=UTC).timestamp()
        monkeypatch.setattr(calendar, "today", lambda: date.fromisoformat(str(day)))
        monkeypatch.setattr("service.store.matches.time", lambda: noon + next(ticks))

    ticks = iter(range(10**4))
    return on


def start(player, game, day=DAY):
    return ok(player.post(f"/puzzles/{game}", {"day": day} if day else None), 201)


def right_moves(player, match):
    log, seat = player.log(match), match["seat"]
    if match["game"] == "artichokes":
        return list(artichokes.best_line(log, seat))
    return [{"type": "cure", "pair": pair} for pair in herbalism.pairs_left(log, seat)]


def wrong_moves(player, match):
    right = right_moves(player, match)
    if match["game"] == "herbalism":
        return [next(a for a in match["prompt"]["actions"][::-1] if a not in right)]
    return [move for move in right if move["type"] != "play"]


def attempt(service, player, game, moves=right_moves, day=DAY):
    match = start(player, game, day)
    for action in moves(player, match):
        player.act(match, action)
    service.work()
    return match, ok(player.get(f"/matches/{match['id']}/puzzle"))


def record(player):
    return ok(player.get(f"/players/{player.id}"))["puzzles"]


@pytest.mark.parametrize("game", GAMES)
def test_a_day_gives_everyone_the_same_puzzle_in_a_new_match(service, ada, bo, game):
    one, other, next_day = start(ada, game), start(bo, game), start(ada, game, "2026-03-05")
    assert one["id"] != other["id"]
    assert one["table"] == other["table"] != next_day["table"]
    assert one["prompt"]["actions"] == other["prompt"]["actions"]
    assert (one["rated"], one["origin"]) == (False, {"kind": "puzzle", "day": DAY})
    service.app.redis.flushall()
    assert start(service.api.player(), game)["table"] == one["table"]


def test_the_day_is_today_unless_a_past_one_is_given(ada):
    today = calendar.today()
    assert start(ada, "herbalism", None)["origin"]["day"] == str(today)
    assert start(ada, "herbalism", " ２０２６-03-04 ")["origin"]["day"] == DAY
    for day in (str(today + timedelta(1)), "9999-12-31", "2019-12-31", "2026-02-30", "soon", 5):
        refused = ada.post("/puzzles/herbalism", {"day": day})
        assert (problem(refused), refused.json()["field"]) == ((422, "invalid_request"), "day")
    assert problem(ada.post("/puzzles/chess")) == (404, "not_found")


@pytest.mark.parametrize("game", GAMES)
def test_nothing_gives_the_answer_before_the_try(service, api, ada, game):
    match = start(ada, game)
    path = f"/matches/{match['id']}"
    shown = ok(ada.get(f"{path}/puzzle"))
    assert (shown["solved"], shown["solution"], shown["mistake"]) == (None, None, None)
    assert shown["clues"].keys() <= {"certain", "top", "deck"}
    fork = {"at": match["seq"], "seats": ["me"] + ["open"] * (len(match["players"]) - 1)}
    refused = [
        ada.get(f"{path}/hint"),
        ada.get(path, **{"as": "all"}),
        ada.get(f"{path}/log", **{"as": "all"}),
        ada.get(f"{path}/rounds/1/review"),
        ada.post(f"{path}/forks", fork),
        *(who.get(f"{path}/notebook") for who in (ada, api) if game == "herbalism"),
    ]
    assert {each.status_code for each in refused} == {403}
    assert "draws" not in str(ada.log(match))
    service.work()
    assert ada.view(match) == match


@pytest.mark.parametrize("game", GAMES)
def test_the_right_moves_solve_it_and_its_record_is_sound(service, ada, game):
    match, shown = attempt(service, ada, game)
    assert (shown["solved"], shown["mistake"], shown["counts"]) == (True, None, True)
    view = ada.view(match)
    assert (view["status"], view["winners"]) == ("finished", [match["seat"]])
    imported = ok(ada.post("/imports", ok(ada.get(f"/matches/{match['id']}/export"))), 201)
    assert imported["winners"] == view["winners"]


@pytest.mark.parametrize("game", GAMES)
def test_a_wrong_try_ends_at_once_with_the_solution(service, ada, game):
    match, shown = attempt(service, ada, game, wrong_moves)
    assert shown["solved"] is False
    assert shown["solution"]
    assert ada.log(match, after=shown["mistake"] - 1)[0]["seat"] == match["seat"]
    assert ada.view(match)["places"][match["seat"]] > 1
    assert service.due(ahead=60, kind="verdict") == []
    ok(ada.post("/imports", ok(ada.get(f"/matches/{match['id']}/export"))), 201)


def test_a_test_in_place_of_a_cure_and_resigning_both_fail(service, ada):
    _, tested = attempt(service, ada, "herbalism", lambda _, match: match["prompt"]["actions"][:1])
    match = start(ada, "herbalism")
    ok(ada.post(f"/matches/{match['id']}/resign"))
    service.work()
    assert tested["solved"] is ok(ada.get(f"/matches/{match['id']}/puzzle"))["solved"] is False
    assert ada.view(match)["seq"] == match["seq"] + 2


def test_a_win_by_luck_does_not_solve_it(service, ada):
    def lucky():
        match, shown = attempt(service, ada, "artichokes", wrong_moves)
        return ada.view(match)["table"]["winner"] == match["seat"] and shown

    assert next(filter(None, (lucky() for _ in range(200))))["solved"] is False


def test_a_move_that_is_taken_back_is_no_mistake(service, ada):
    match = start(ada, "artichokes")
    right = right_moves(ada, match)
    wrong = next(a for a in match["prompt"]["actions"] if a.get("pick") and a not in right)
    ok(ada.post(f"/matches/{match['id']}/undo", ada.act(match, wrong)["undo"]))
    for action in right:
        ada.act(match, action)
    service.work()
    assert ada.view(match)["winners"] == [match["seat"]]


def test_only_the_try_that_ends_first_counts(service, ada):
    earlier = start(ada, "herbalism")
    attempt(service, ada, "herbalism", wrong_moves)
    ada.act(earlier, *right_moves(ada, earlier))
    service.work()
    shown = ok(ada.get(f"/matches/{earlier['id']}/puzzle"))
    assert (shown["solved"], shown["counts"]) == (True, False)
    assert record(ada) == [{"game": "herbalism", "tried": 1, "solved": 0, "streak": 0}]


def test_a_streak_needs_each_day_solved_on_the_day(service, ada, on):
    def streak_after(today, day=None, moves=right_moves):
        on(today)
        return attempt(service, ada, "herbalism", moves, day)[1]["streak"]

    assert [streak_after(f"2026-03-0{day}") for day in (2, 3)] == [1, 2]
    on("2026-03-04")
    assert record(ada)[0]["streak"] == 2
    assert streak_after("2026-03-05", day="2026-03-04") == 0
    assert streak_after("2026-03-05") == 1
    assert streak_after("2026-03-06", moves=wrong_moves) == 0
    before = record(ada)
    service.app.directory.drop()
    rebuild(service.app)
    assert record(ada) == before == [{"game": "herbalism", "tried": 5, "solved": 4, "streak": 0}]


def test_only_the_solver_of_a_puzzle_is_told_of_it(ada, bo):
    assert problem(bo.get(f"/matches/{start(ada, 'herbalism')['id']}/puzzle")) == (
        403,
        "not_seated",
    )
    match = ada.create("artichokes", ["me", "bot:easy"])
    assert problem(ada.get(f"/matches/{match['id']}/puzzle")) == (404, "not_found")


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzles_link_unfolds_with_a_picture(service, game):
    image = f"/puzzles/{game}/{DAY}/preview.png"
    page = service.http.get(f"/puzzles/{game}/{DAY}").text
    assert f'{image}">' in page
    assert "the puzzle of March 4, 2026" in page
    assert service.http.get(image).content.startswith(b"\x89PNG")
    assert service.http.get(image.replace("2026", "2999")).status_code == 422
    assert service.http.get(f"/puzzles/{game}/soon").status_code == 404


def test_the_link_to_a_try_unfolds_without_the_answer(service, ada):
    match = start(ada, "herbalism")
    before = tags(service.http, match)
    ada.act(match, *right_moves(ada, match))
    service.work()
    assert tags(service.http, match) == before
    picture = service.http.get(f"/m/{match['id']}/preview.png").content
    assert picture == service.http.get(before["og:image"]).content


def test_puzzles_are_limited(real_redis, monkeypatch):
    monkeypatch.setattr("service.learning.puzzles.PUZZLES", Rate("puzzles", 1, 3600))
    ada = Service(real_redis, rate_limits=True).api.player()
    start(ada, "herbalism")
    assert problem(ada.post("/puzzles/herbalism")) == (429, "rate_limited")
