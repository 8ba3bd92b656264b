"""People who play and watch through any web server, and note all that they are told."""

import json
from collections import Counter
from contextlib import suppress
from random import Random
from threading import Event, Thread
from typing import NamedTuple

import httpx

from events.redaction import SPECTATOR

TABLES = [
    {"game": "artichokes", "seats": ["me", "open"]},
    {"game": "artichokes", "seats": ["me", "open", "bot:easy"]},
    {"game": "herbalism", "seats": ["me", "open", "bot:easy"]},
    {"game": "artichokes", "seats": ["bot:easy", "bot:easy"]},
]
TOURNAMENT = {
    "name": "Through the faults",
    "game": "herbalism",
    "format": "swiss",
    "table_size": 3,
    "rounds": 3,
    "options": {"target_score": 1},
}
ENTRANTS = 7  # two tables and a bye


class Move(NamedTuple):
    match: str
    seat: int
    asked: int
    action: dict


class Feed(NamedTuple):
    match: str
    viewer: int | str
    seen: list


class Stopped(Exception):
    pass


class Crowd:
    def __init__(self, urls, seed, pace, tables, witness=lambda move: None):
        """`witness` is called with each move as soon as it is acknowledged."""
        self._urls, self._pace, self._witness = urls, pace, witness
        self._http = httpx.Client(timeout=4, trust_env=False)
        self._leaving, self._gone = Event(), Event()
        self.acknowledged, self.feeds, self.surprises = [], [], []
        self.answers, self.playing = Counter(), [None] * len(tables)
        self._players = [
            self._spawn(self._keep_table, n, table, Random(f"{seed} {n}"))
            for n, table in enumerate(tables)
        ]
        self._players.append(self._spawn(self._keep_tournament, Random(f"{seed} tournament")))

    def stop_playing(self):
        self._leaving.set()
        for thread in self._players:
            thread.join()

    def close(self):
        self.stop_playing()
        self._gone.set()
        self._http.close()

    def _spawn(self, work, *arguments):
        def run():
            try:
                work(*arguments)
            except Exception as error:
                if not isinstance(error, Stopped) and not self._gone.is_set():
                    self.surprises.append(repr(error))

        thread = Thread(target=run, daemon=True)
        thread.start()
        return thread

    def _ask(self, chance, path, token=None, body=None):
        """As a page would: the same request again, to any server, until there is an answer."""
        while True:
            url = f"{chance.choice(self._urls)}/api/v1{path}"
            try:
                method = "GET" if body is None else "POST"
                response = self._http.request(method, url, json=body, headers=_bearer(token))
            except httpx.TransportError:
                self.answers["none"] += 1
            else:
                self.answers[str(response.status_code)] += 1
                if response.is_success:
                    return response.json()
                if response.status_code != 503 or "Retry-After" not in response.headers:
                    raise AssertionError(f"{path}: {response.text}")
            if self._leaving.wait(0.2):
                raise Stopped

    def _keep_table(self, n, table, chance):
        tokens = [self._ask(chance, "/players", body={"name": name})["token"] for name in "AB"]
        while not self._leaving.is_set():
            # Public, because only a public match's row in the directory follows every move.
            match = self._ask(chance, "/matches", tokens[0], table | {"visibility": "public"})
            id = self.playing[n] = match["id"]
            seated = "me" in table["seats"]
            self._spawn(self._watch, Feed(id, SPECTATOR, []), None, Random(chance.random()))
            if seated:
                self._spawn(self._watch, Feed(id, 0, []), tokens[0], Random(chance.random()))
                match = self._ask(chance, f"/matches/{id}/join", tokens[1], {})
            self._play(match, tokens if seated else [], chance)

    def _keep_tournament(self, chance):
        token = self._ask(chance, "/players", body={"name": "Organiser"})["token"]
        while not self._leaving.is_set():
            path = f"/tournaments/{self._ask(chance, '/tournaments', token, TOURNAMENT)['id']}"
            self._ask(chance, f"{path}/bots", token, {"level": "easy", "count": ENTRANTS})
            view = self._ask(chance, f"{path}/start", token, {})
            while view["status"] == "playing" and not self._leaving.wait(1):
                view = self._ask(chance, path, token)

    def _play(self, view, tokens, chance):
        path = f"/matches/{view['id']}"
        while view["status"] == "playing" and not self._leaving.wait(self._pace):
            seat = next((seat for seat in view["waiting_for"] if seat < len(tokens)), None)
            if seat is None or view["seat"] != seat:
                view = self._ask(chance, path, None if seat is None else tokens[seat])
            if prompt := view["prompt"]:
                plays = [action for action in prompt["actions"] if action["type"] == "play"]
                action = chance.choice(plays or prompt["actions"])
                move = Move(view["id"], view["seat"], int(prompt["id"].split(".")[1]), action)
                body = {"prompt": prompt["id"], "action": action}
                view = self._ask(chance, f"{path}/actions", tokens[move.seat], body)
                self._witness(move)
                self.acknowledged.append(move)

    def _watch(self, feed, token, chance):
        self.feeds.append(feed)
        while not self._gone.is_set():
            url = f"{chance.choice(self._urls)}/api/v1/matches/{feed.match}/feed"
            resume = {"Last-Event-ID": str(feed.seen[-1]["seq"])} if feed.seen else {}
            headers = _bearer(token) | resume
            with (
                suppress(httpx.TransportError),
                self._http.stream("GET", url, headers=headers, timeout=30) as response,
            ):
                if response.status_code == 204:
                    return
                assert response.status_code in (200, 503), f"A feed got {response.status_code}."
                pending = b""
                for chunk in response.iter_bytes():
                    *messages, pending = (pending + chunk).split(b"\n\n")
                    whole = (each.partition(b"\ndata: ")[2] for each in messages)
                    feed.seen.extend(json.loads(data) for data in whole if data)
            self._gone.wait(0.3)


def _bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}
