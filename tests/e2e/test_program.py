"""`potager bot` as a process of its own, against a server with its limits on."""

import re
import signal
import subprocess

from service.store.feeds import FEEDS_A_PLAYER
from tests.support.api import eventually, ok
from tests.support.processes import POTAGER, Server, environ
from tests.support.tables import END_TURN, A, garden

MATCHES = FEEDS_A_PLAYER + 5
# Seat 0 ends its turn and draws artichokes. Then seat 1 can only end its own, and wins.
SECOND_WINS = garden([[A], []], decks=[[A] * 5, ["leek"]], garden=[], garden_deck=[])


def test_one_bot_plays_55_slow_matches_across_a_crash_of_the_server(tmp_path):
    output = tmp_path / "bot.txt"
    with Server(tmp_path, rate_limits="on") as server, output.open("w") as printed:
        flags = ["--url", server.url, "--token-file", tmp_path / "token", "--max-matches", "99"]
        command = [*POTAGER, "bot", "easy", *flags]
        with subprocess.Popen(command, env=environ(), stderr=printed) as bot:
            try:
                (program,) = eventually(lambda: ok(server.api.get("/programs"))["programs"])
                tables = seat(server, program, MATCHES)
                play(tables[::2])
                server.kill_all()
                server.start()
                play(tables[1::2] + seat(server, program, 1))
                eventually(lambda: len(re.findall(": won", output.read_text())) == MATCHES + 1)
            finally:
                bot.send_signal(signal.SIGINT)
    assert "Traceback" not in output.read_text()


def seat(server, program, count):
    """So many people each challenge the program, which accepts."""
    seats, plan = (
        ["me", f"player:{program['id']}"],
        {"position": SECOND_WINS, "turn_seconds": 86400},
    )
    people = [server.api.player() for _ in range(count)]
    tables = [(person, person.create("artichokes", seats, **plan)) for person in people]
    wait_for(tables, "status", "playing")
    return tables


def play(tables):
    for person, match in tables:
        person.act(match, END_TURN)
    wait_for(tables, "places", [2, 1])


def wait_for(tables, key, value):
    for person, match in tables:
        eventually(lambda person=person, match=match: person.view(match)[key] == value)
