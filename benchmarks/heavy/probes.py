"""What everybody else does, and how long each thing takes them."""

from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from random import Random
from time import monotonic, sleep

import psutil

from benchmarks.speed.growth import timed
from events.entry import seconds
from games.contract import Json
from tests.support.api import Client, ok
from tests.support.processes import Server
from tests.support.receivers import Hook

GAP = 0.05  # seconds between two moves, and between two looks at what is awaited
PATIENCE = 20  # seconds, after which what is awaited counts as that late

Samples = dict[str, list[float]]


class Others:
    def __init__(self, server: Server, hook: Hook) -> None:
        self._server, self._hook, self._random = server, hook, Random(1)
        self._pair = [server.api.player() for _ in range(2)]
        self._table, self._asleep = (self._open(self._pair, "artichokes", 30) for _ in range(2))

    def measure(self, duration: float) -> Samples:
        """Moves in milliseconds, memory in MB, and all else in seconds."""
        until, deadline, samples = monotonic() + duration, self._deadline(), defaultdict(list)
        web = [each for each in self._server.children() if _is_web(each)]
        with ThreadPoolExecutor() as pool:
            ending = pool.submit(self._keep_ending, until, samples)
            while monotonic() < until:
                samples["move"].append(self._move())
                samples["memory"].append(max(each.memory_info().rss for each in web) / 2**20)
                sleep(GAP)
            ending.result()
        return samples | {"outage": [self._deadline() - deadline]}

    def _open(self, players: list[Client], game: str, target_score: int) -> Json:
        seats, options = ["me"] + ["open"] * (len(players) - 1), {"target_score": target_score}
        match = players[0].create(game, seats, options=options, turn_seconds=3600)
        for player in players[1:]:
            player.join(match)
        return match

    def _deadline(self) -> float:
        """Of a table at which nobody moves. Only an outage makes it later."""
        return seconds(self._pair[0].view(self._asleep)["deadline"])

    def _move(self) -> float:
        while not (view := self._pair[0].view(self._table))["waiting_for"]:
            if view["winners"]:
                self._table = self._open(self._pair, "artichokes", 30)
            sleep(GAP)
        player = self._pair[view["waiting_for"][0]]
        prompt = player.view(self._table)["prompt"]
        plays = [action for action in prompt["actions"] if action["type"] != "end_turn"]
        body = {"prompt": prompt["id"], "action": self._random.choice(plays or prompt["actions"])}
        # A new connection each time, so that moves reach every web process.
        with closing(HTTPConnection("127.0.0.1", self._server.port)) as connection:
            return timed(connection, f"/matches/{self._table['id']}/actions", player.token, body)

    def _keep_ending(self, until: float, samples: Samples) -> None:
        while monotonic() < until:
            for name, delay in self._end_a_match().items():
                samples[name].append(delay)
            sleep(0.5)

    def _end_a_match(self) -> dict[str, float]:
        """Three new people play a rated match that is over in a few moves."""
        first, *_ = players = [self._server.api.player() for _ in range(3)]
        self._hook.subscribe(first, kinds=["match_over"])
        match = self._open(players, "herbalism", 1)
        while (view := first.view(match))["status"] == "playing":
            if not view["waiting_for"]:
                sleep(GAP / 5)
                continue
            player = players[view["waiting_for"][0]]
            actions = player.view(match)["prompt"]["actions"]
            guesses = [action for action in actions if action["type"] in ("cure", "answer")]
            player.act(match, self._random.choice(guesses or actions))
            moved_at = monotonic()
        id, review = match["id"], f"/matches/{match['id']}/rounds/1/review"
        awaited = {
            "notice": lambda: any(post.json["match"]["id"] == id for post in self._hook.posts),
            "rating": lambda: ok(first.get(f"/players/{first.id}"))["ratings"],
            "review": lambda: first.get(review).status_code == 200,
        }
        return _delays(awaited, moved_at)


def _delays(awaited: dict[str, Callable[[], object]], since: float) -> dict[str, float]:
    delays: dict[str, float] = {}
    while len(delays) < len(awaited):
        for name, has_come in awaited.items():
            if name not in delays and (has_come() or monotonic() - since > PATIENCE):
                delays[name] = monotonic() - since
        sleep(GAP)
    return delays


def _is_web(process: psutil.Process) -> bool:
    try:
        return "service.server.webserver" in process.cmdline()
    except psutil.NoSuchProcess:
        return False
