import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from threading import Barrier

import httpx
import pytest

from projections.ratings import Result
from service.social import matchmaking
from tests.support.api import Client, eventually, ok, problem
from tests.support.challenges import block, challenge, post
from tests.support.mailing import wait  # noqa: F401
from tests.support.processes import POTAGER, environ, free_port
from tests.support.tables import one_move_from_winning


def press(player, game="artichokes"):
    return ok(player.post(f"/matchmaking/{game}"))


def waiting(player, seats=("me", "open"), **more):
    return player.create("artichokes", seats, **{"visibility": "public"} | more)


def test_the_first_opens_a_table_and_the_second_starts_it(ada, bo):
    opened = press(ada, "Artichokes")
    assert (opened["status"], opened["visibility"], opened["rated"]) == ("open", "public", True)
    joined = press(bo)
    assert (joined["id"], joined["status"], joined["seat"]) == (opened["id"], "playing", 1)


def test_pressing_twice_makes_one_table_whether_or_not_it_has_begun(ada, bo, wait):  # noqa: F811
    first = press(ada)["id"]
    wait(60)
    assert [press(each)["id"] for each in (ada, bo, bo, ada)] == [first] * 4
    wait(matchmaking.REPEAT_SECONDS)
    assert press(bo)["id"] != first


def test_a_game_for_three_gathers_three(api):
    views = [press(api.player(), "herbalism") for _ in range(3)]
    assert [view["status"] for view in views] == ["open", "open", "playing"]


def test_the_table_nearest_in_rating_is_chosen(service, api):
    strong, also_strong, weak, also_weak, new = players = [api.player() for _ in range(5)]
    for number, pair in enumerate([(strong, weak), (also_strong, also_weak)] * 3):
        places = tuple((each.id, place) for place, each in enumerate(pair))
        service.app.ratings["artichokes"].count(Result(f"2026-{number}", str(number), places))
    tables = {each: waiting(each)["id"] for each in players[::2]}
    assert press(also_strong)["id"] == tables[strong]
    assert press(also_weak)["id"] == tables[weak] != tables[new]


def test_tables_that_do_not_fit_are_passed_over(api, ada):
    blocker, host, program = api.player(), api.player(), api.player(program=True)
    unfit = [
        waiting(api.player(), visibility="unlisted"),
        waiting(api.player(), options={"target_score": 9}),
        waiting(api.player(), position=one_move_from_winning()),
        waiting(api.player(), turn_seconds=5),
        waiting(api.player(), ["open", "open"]),
        challenge(api.player(), api.player(), more_seats=["open"], visibility="public"),
        waiting(program),
        waiting(blocker),
        hosted := waiting(host, ["open"] * 3),
    ]
    api.player().join(hosted)
    block(blocker, ada)
    block(host, ada)
    assert press(ada)["id"] not in {match["id"] for match in unfit}


def test_a_stale_table_is_passed_over_and_given_up_by_its_own_player(ada, bo, wait):  # noqa: F811
    stale = press(ada)
    wait(matchmaking.FRESH_SECONDS)
    assert press(bo)["id"] == press(ada)["id"] != stale["id"]
    assert ada.view(stale)["status"] == "abandoned"


def test_a_program_can_neither_press_nor_take_the_seat(api, ada):
    program = api.player(program=True)
    assert problem(program.post("/matchmaking/artichokes")) == (403, "people_only")
    assert problem(post(program, press(ada), "join")) == (403, "seat_refused")


def test_there_must_be_such_a_game(ada):
    assert problem(ada.post("/matchmaking/chess")) == (404, "not_found")


@pytest.fixture
def two_webs(real_redis, redis_url):
    """Clients of two web servers, each a process of its own, that share one store."""

    def is_up(http):
        with suppress(httpx.TransportError):
            return http.get("/api/v1/games").is_success

    with ExitStack() as stack:
        clients = []
        for port in (free_port(), free_port()):
            command = [*POTAGER, "web", "--port", str(port), "--redis-url", redis_url]
            process = stack.enter_context(subprocess.Popen(command, env=environ(web_processes=1)))
            stack.callback(process.terminate)
            http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False)
            clients.append(stack.enter_context(http))
        eventually(lambda: all(map(is_up, clients)))
        yield clients


@pytest.mark.slow
def test_those_who_press_at_once_through_two_web_processes_meet(two_webs):
    def at_once(player):
        barrier.wait()
        return press(player)["id"]

    barrier = Barrier(2)
    with ThreadPoolExecutor(2) as pool:
        for _ in range(15):
            pair = [Client(http).player() for http in two_webs]
            assert len(set(pool.map(at_once, pair))) == 1
            assert ok(pair[0].get("/matches", status="open"))["matches"] == []
        ada = Client(two_webs[0]).player()
        assert len(set(pool.map(at_once, [Client(http, ada.token) for http in two_webs]))) == 1
