"""What must not slow down as the store grows, and what it costs to sit idle."""

import itertools
import random
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from http.client import HTTPConnection
from statistics import median
from time import perf_counter, sleep, time

import orjson

from benchmarks.speed.servers import serve, usage
from events.entry import seconds
from games import commands
from games.commands import Plan
from games.contract import Json
from projections.history import History
from projections.offline import OfflineMatch
from service.settings import Settings
from service.store.matches import new_id, new_seed
from service.store.potager import Potager
from service.wiring import build
from tests.support.api import eventually
from tests.support.processes import Server, redis_server

SEATS = 4


def timed(connection: HTTPConnection, path: str, token: str = "", body: object = None) -> float:
    """Milliseconds for one request, with a client light enough not to hide the server."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = orjson.dumps(body) if body else None
    start = perf_counter()
    connection.request("POST" if body else "GET", f"/api/v1{path}", data, headers)
    response = connection.getresponse()
    answer = response.read()
    assert response.status == 200, answer
    return 1000 * (perf_counter() - start)


def alternate(count: int, *measures: Callable[[], float]) -> list[float]:
    runs = [[measure() for measure in measures] for _ in range(count)]
    return [median(column) for column in zip(*runs, strict=True)]


class Table:
    """Four people at a match of Artichokes that has had some rounds already."""

    def __init__(self, server: Server, app: Potager, rounds: int) -> None:
        self.players = [server.api.player() for _ in range(SEATS)]
        plan = Plan("artichokes", ["open"] * SEATS, {"target_score": 30})
        played = OfflineMatch(plan, new_seed())
        for seat, player in enumerate(self.players):
            played.run(lambda match, s=seat, p=player: commands.join(match, p.id, s))
        while (match := played.match).round <= rounds:
            if match.awaits_tally:
                played.run(commands.tally)
            else:
                seat = next(iter(match.questions))
                played.act(seat, _any(match.game.legal(match.table, seat)))
        self.match, self.past = {"id": new_id()}, played.history.open_until
        for last, entry in zip([None, *played.entries], played.entries, strict=False):
            app.log.append(self.match["id"], last, [entry], {})
        self.connection = HTTPConnection("127.0.0.1", server.port)

    def move(self) -> float:
        waiting = eventually(lambda: self.players[0].view(self.match)["waiting_for"])
        player = self.players[waiting[0]]
        prompt = player.view(self.match)["prompt"]
        body = {"prompt": prompt["id"], "action": _any(prompt["actions"])}
        return timed(self.connection, f"/matches/{self.match['id']}/actions", player.token, body)

    def seek(self) -> float:
        at = random.randint(1, self.past)
        return timed(self.connection, f"/matches/{self.match['id']}?at={at}&as=all")


def _any(actions: list[Json]) -> Json:
    return random.choice([a for a in actions if a["type"] != "end_turn"] or actions)


def long_matches() -> Json:
    """Milliseconds in a match of 3 rounds and in one of 30."""
    with serve() as server:
        app = build(Settings(redis_url=server.redis_url))
        short, long = Table(server, app, 3), Table(server, app, 30)
        return {
            "entries": [short.past, long.past],
            "move": alternate(300, short.move, long.move),
            "seek": alternate(500, short.seek, long.seek),
        }


def big_directories() -> Json:
    """Milliseconds for a page of the directory, with 10,000 and with 100,000 matches listed."""
    first = OfflineMatch(
        Plan("artichokes", ["me", "open"], visibility="public"), new_seed(), "host"
    )
    with ExitStack() as stack:
        connections = []
        for count in (10_000, 100_000):
            url = stack.enter_context(redis_server())
            app = build(Settings(redis_url=url))
            history = History("", first.entries)
            for _ in range(count):
                history.id = new_id()
                app.log.append(history.id, None, [history.last], {})
                app.directory.update(history)
            server = stack.enter_context(serve(redis_url=url))
            connections.append(HTTPConnection("127.0.0.1", server.port))
        pages = [lambda each=each: timed(each, "/matches") for each in connections]
        return {"page": alternate(500, *pages)}


def bots() -> Json:
    """Matches of four easy bots at pace 0: seconds for each, and milliseconds for a move."""
    figures: Json = {}
    with serve() as server:
        host, gaps = server.api.player(), []
        for game in ("herbalism", "artichokes"):
            for _ in range(10):
                start = perf_counter()
                with host.feed(host.create(game, ["bot:easy"] * SEATS)) as feed:
                    entries = list(feed)
                figures.setdefault(game, []).append(perf_counter() - start)
                gaps += [
                    1000 * (seconds(entry["at"]) - seconds(before["at"]))
                    for before, entry in itertools.pairwise(entries)
                    if entry["action"]
                ]
    return figures | {"move": median(gaps)}


def _create(app: Potager, host: str, matches: int) -> None:
    """Each leaves two tasks due, for its row and for its notice, and then a day's clock."""
    plan = Plan("artichokes", ["me", "bot:easy"], turn_seconds=86400)
    for _ in range(matches):
        app.matches.create(lambda match: commands.create(match, plan, host, new_seed()))


def _wait_until_asleep(app: Potager) -> None:
    eventually(lambda: min(app.outbox.next_due().values()) > time() + 3600, 600)


def backlog(matches: int = 10_000) -> Json:
    """Seconds to do all the work that came due while the service was stopped."""
    with redis_server("--appendonly", "yes", "--appendfsync", "always") as url:
        app = build(Settings(redis_url=url, notice_delay=0))
        _create(app, app.players.create("Load")[0], matches)
        start = perf_counter()
        with serve(redis_url=url, notice_delay=0):
            ready = perf_counter() - start
            _wait_until_asleep(app)
            return {"tasks": 2 * matches, "ready": ready, "done": perf_counter() - start}


def idle(matches: int = 10_000, wait: int = 20) -> Json:
    """Seconds to be ready, empty and full; then the cost of matches that sleep on a day's clock."""
    with tempfile.TemporaryDirectory() as folder:
        start = perf_counter()
        with Server(folder, bot_processes=Settings.bot_processes) as server:
            empty = perf_counter() - start
            app = build(Settings(redis_url=server.redis_url, notice_delay=0))
            _create(app, server.api.player().id, matches)
            _wait_until_asleep(app)
            server.stop()
            start = perf_counter()
            server.start()
            full = perf_counter() - start
            sleep(3)
            before = usage(server.process.pid)
            sleep(wait)
            after = usage(server.process.pid)
            stored = app.redis.info("memory")["used_memory"]
    return {
        "ready": [empty, full],
        "cpu_percent": 100 * (after.cpu - before.cpu) / wait,
        "memory_mb": after.memory / 2**20,
        "redis_mb": stored / 2**20,
    }
