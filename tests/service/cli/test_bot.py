"""What `potager bot` does before it plays, against a mock of the server."""

import json
from functools import partial

import httpx
import pytest
from click.testing import CliRunner

from bots.catalog import KITS
from bots.kit import Kit
from service.botkit.remote import Remote
from service.botkit.terms import Terms
from service.cli import potager

ID = "p" + "0" * 16


class Mock:
    def __init__(self):
        self.posts, self.remote, self.program, self.refused = [], None, True, None

    def answer(self, request):
        path = request.url.path.removeprefix("/api/v1")
        if path == self.refused:
            problem = {"content-type": "application/problem+json"}
            return httpx.Response(401, json={"detail": "Not you."}, headers=problem)
        if request.method == "POST":
            self.posts.append((path, json.loads(request.content)))
        me = {"id": ID, "name": "Mine", "program": self.program, "token": "secret"}
        return httpx.Response(200, json=me)

    def run(self, *flags):
        return CliRunner().invoke(potager, ["bot", "easy", *flags])


@pytest.fixture
def mock(monkeypatch, tmp_path):
    mock = Mock()
    monkeypatch.delenv("POTAGER_TOKEN", raising=False)
    monkeypatch.setattr("click.get_app_dir", lambda name: tmp_path)
    transport = httpx.MockTransport(mock.answer)
    monkeypatch.setattr(httpx, "Client", partial(httpx.Client, transport=transport))
    monkeypatch.setattr(Remote, "play_all", lambda remote: setattr(mock, "remote", remote))
    return mock


def test_it_makes_a_program_on_first_use_and_never_prints_the_token(mock):
    runs = [mock.run("--name", "Mine", "--passphrase", "leek") for _ in range(2)]
    assert mock.posts == [("/players", {"name": "Mine", "program": True, "passphrase": "leek"})]
    assert mock.remote.http.headers["Authorization"] == "Bearer secret"
    assert all(ID in run.output and "secret" not in run.output for run in runs)


def test_a_kept_token_that_is_refused_is_not_replaced(mock):
    mock.run()
    mock.refused = "/me"
    assert "To start again as a new player, delete" in mock.run().stderr
    assert len(mock.posts) == 1


def test_a_persons_challenges_are_left_alone_unless_a_rule_is_given(mock):
    mock.program = False
    mock.run("--token", "theirs")
    assert mock.remote._terms is None
    mock.run("--token", "theirs", "--accept", " Programs", "--friendly", "--game", "HERBALISM")
    assert mock.remote._terms == Terms(("programs",), ("herbalism",), rated=False)


@pytest.mark.parametrize(
    ("link", "body"),
    [
        ("http://127.0.0.1:8000/t/abc123#invite=f00d", {"invite": "f00d"}),
        (" /t/abc123#invite=f00d\n", {"invite": "f00d"}),
        ("abc123", {}),
    ],
)
def test_it_enters_a_tournament_and_then_plays(mock, link, body):
    assert mock.run("--token", "t", "--tournament", link).exit_code == 0
    assert mock.posts == [("/tournaments/abc123/join", body)]
    assert mock.remote


def test_a_tournament_that_refuses_it_stops_it(mock):
    mock.refused = "/tournaments/abc123/join"
    assert "Not you." in mock.run("--token", "t", "--tournament", "abc123").stderr
    assert not mock.remote


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--tournament http://other.test/t/abc", "add --url http://other.test"),
        ("--tournament /m/abc", "Give its link"),
        ("--accept friends", "Give anyone, people, programs, nobody or a player's id."),
        ("--accept nobody --accept people", "goes with no other"),
        ("--times 2", "--times needs --challenge."),
        ("--challenge gentle --game artichokes", "no bot of that level"),
        ("--match abc --challenge online", "takes no --challenge"),
        ("--token t --name Mine", "a token is given"),
        ("--min-turn-seconds 9 --max-turn-seconds 8", "is more than"),
    ],
)
def test_a_mistake_is_named_before_anything_is_made(mock, monkeypatch, flags, message):
    monkeypatch.setitem(KITS, "artichokes", Kit())
    run = mock.run(*flags.split())
    assert (run.exit_code, mock.posts) == (2, [])
    assert message in run.stderr
