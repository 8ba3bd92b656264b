from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import Thread

import httpx
import pytest
from click.testing import CliRunner

from bots.catalog import KITS
from service.botkit.remote import Remote
from service.botkit.seeking import Seeker
from service.botkit.terms import Terms
from service.cli import potager
from tests.support.api import eventually, ok
from tests.support.tables import seated

EXAMPLE = Path(__file__).parents[3] / "examples" / "mybot.py"


def bot(server, player, *arguments):
    flags = ["--url", f"{server.url}/", "--token", f" {player.token}\n"]
    return CliRunner().invoke(potager, ["bot", *flags, *arguments])


def client(server, player, **more):
    return httpx.Client(base_url=f"{server.url}/api/v1", headers=player.headers, timeout=60, **more)


def test_the_example_joins_a_match_and_plays_it_to_the_end(server, caplog):
    host, guest = server.api.player("Host"), server.api.player("Mine")
    match = host.create("herbalism", ["open", "bot:easy", "bot:easy"], options={"target_score": 4})
    run = bot(server, guest, f"{EXAMPLE}:Mine", "--match", match["id"], "--invite", match["invite"])
    assert run.exit_code == 0, run.output
    assert (guest.view(match)["status"], guest.view(match)["seat"]) == ("finished", 0)
    assert "fault" not in caplog.text


class Flaky(httpx.HTTPTransport):
    """Loses every ninth reply, after the server has acted on the request."""

    def __init__(self):
        super().__init__()
        self.calls, self.lost = count(1), set()

    def handle_request(self, request):
        response = super().handle_request(request)
        if next(self.calls) % 9:
            return response
        response.close()
        self.lost.add(request.method)
        raise httpx.ReadError("The reply was lost")


class Noting:
    def __init__(self):
        self.histories = []

    def choose(self, decision):
        self.histories.append(decision.history)
        return KITS["artichokes"].bot("easy").choose(decision)


def test_a_bot_resumes_in_mid_round_and_outlasts_lost_replies(server):
    player, flaky, noting = server.api.player(), Flaky(), Noting()
    match = player.create("artichokes", ["me", "bot:easy"], options={"target_score": 2})
    player.act(match)
    with client(server, player, transport=flaky) as http:
        remote = Remote(http, lambda game: noting)
        remote.stop.wait = lambda seconds: False
        assert remote.play(match["id"])["status"] == "finished"
    log = player.log(match)
    deals = [e["seq"] for e in log if any(event["type"] == "round_began" for event in e["events"])]
    assert flaky.lost
    for history in noting.histories:
        seq = history[-1]["seq"]
        dealt = max(deal for deal in deals if deal <= seq)
        assert history == log[:1] + log[max(dealt - 1, 1) : seq]


@contextmanager
def running(server, player, **more):
    with client(server, player) as http:
        remote = Remote(http, lambda game: KITS[game].levels["easy"], **more)
        thread = Thread(target=remote.play_all)
        thread.start()
        try:
            yield
        finally:
            remote.stop.set()
            thread.join()


def test_one_program_challenges_another_which_declines_what_its_owner_would(server):
    hal, kit = (server.api.player(name, program=True) for name in ("Hal", "Kit"))
    ada, seeker = server.api.player(), Seeker(hal.id, (kit.id,), ("artichokes",), left=1)
    unwanted = ada.create("artichokes", ["me", f"player:{kit.id}"])
    with running(server, kit, terms=Terms(("programs",))), running(server, hal, seeker=seeker):
        eventually(lambda: seeker.left == 0)
    assert ada.view(unwanted)["players"][1]["challenge"] == "declined"
    assert [match["status"] for match in ok(hal.get("/me/matches"))["matches"]] == ["finished"]


def test_a_bot_takes_back_a_seat_that_it_lost_while_it_was_away(server):
    player, bo = server.api.player(), server.api.player()
    match = seated([player, bo], turn_seconds=1)
    eventually(lambda: player.view(match)["players"][0]["stand_in"])
    with running(server, player):
        eventually(lambda: "returned" in str(player.log(match)))


def test_without_a_match_it_plays_all_of_the_players(server):
    player = server.api.player()
    matches = [player.create("artichokes", ["me", "bot:easy"]) for _ in range(2)]
    with running(server, player):
        assert eventually(lambda: {player.view(m)["status"] for m in matches} == {"finished"})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--token", "wrong"], "This needs a valid token."),
        (["--token", "密碼"], "This is not a token."),
        (["--match", "nothing"], "There is no such match."),
        (["--url", "potager"], "starts with http://"),
        (["--invite", "abc"], "--invite needs --match."),
    ],
)
def test_a_mistake_is_named(server, arguments, message):
    run = bot(server, server.api.player(), "easy", *arguments)
    assert run.exit_code != 0
    assert message in run.stderr
