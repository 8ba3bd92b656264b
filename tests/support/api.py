"""A client of the API, the same in process and against a real server."""

import json
import time
from contextlib import contextmanager


def eventually(probe, seconds=60):
    """The first true answer of `probe`. The limit only ends a test that has failed."""
    deadline = time.monotonic() + seconds
    while not (answer := probe()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return answer


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def problem(response):
    assert response.headers["content-type"] == "application/problem+json", response.text
    return response.status_code, response.json()["code"]


class Client:
    """A player, or without a token a spectator."""

    def __init__(self, http, token=None, id=None):
        self.http, self.token, self.id = http, token, id

    def player(self, name="Ada", **more):
        made = ok(self.post("/players", {"name": name, **more}), 201)
        return Client(self.http, made["token"], made["id"])

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def request(self, method, path, body=None, headers=(), **options):
        headers = self.headers | dict(headers)
        return self.http.request(method, f"/api/v1{path}", json=body, headers=headers, **options)

    def get(self, path, **params):
        return self.request("GET", path, params=params or None)

    def post(self, path, body=None, **options):
        return self.request("POST", path, body, **options)

    def create(self, game, seats, **more):
        return ok(self.post("/matches", {"game": game, "seats": seats, **more}), 201)

    def join(self, match):
        return ok(self.post(f"/matches/{match['id']}/join", {"invite": match["invite"]}))

    def view(self, match, **params):
        return ok(self.get(f"/matches/{match['id']}", **params))

    def log(self, match, **params):
        page = ok(self.get(f"/matches/{match['id']}/log", **params))
        more = self.log(match, **params | {"after": page["next"]}) if page["next"] else []
        return page["entries"] + more

    def answer(self, match, prompt, action):
        return self.post(f"/matches/{match['id']}/actions", {"prompt": prompt, "action": action})

    def act(self, match, action=None):
        """Answer the open prompt, by default with its first action."""
        prompt = self.view(match)["prompt"]
        return ok(self.answer(match, prompt["id"], action or prompt["actions"][0]))

    @contextmanager
    def feed(self, match, headers=(), **params):
        """The entries of a feed, as they come."""
        path, headers = f"/api/v1/matches/{match['id']}/feed", self.headers | dict(headers)
        with self.http.stream("GET", path, params=params, headers=headers) as response:
            assert response.status_code == 200
            yield _entries(response.iter_lines())

    @contextmanager
    def own_feed(self, *more_types):
        """The player's own feed: each message as its type and its match."""
        params = {"with": ",".join(more_types)} if more_types else None
        with self.http.stream(
            "GET", "/api/v1/me/feed", params=params, headers=self.headers
        ) as feed:
            assert feed.status_code == 200
            yield told(feed.iter_lines())


def told(lines):
    messages = (json.loads(line[5:]) for line in lines if line.startswith("data:"))
    return (tuple(message.values()) for message in messages)


def _entries(lines):
    for line in lines:
        if line.startswith("id: "):
            entry = json.loads(next(lines).removeprefix("data: "))
            assert entry["seq"] == int(line.removeprefix("id: "))
            yield entry


def named_events(lines):
    """A feed's events that are not entries, each as its name and its data."""
    for line in lines:
        if line.startswith("event: "):
            yield line.removeprefix("event: "), json.loads(next(lines).removeprefix("data: "))
