"""How the files beside this one were made: by the first release itself, through its API.

    mkdir released && git archive 376b81c | tar -x -C released
    pip install --target released --no-deps 'gunicorn-h1c<0.7'  # only it needs this
    python -m tests.golden.released.make released

That was on Redis 7.0.15. Hosts have files like these, so never make them again.

    data.tar.gz       the data folder after `potager serve` stopped, less the files that name paths
    backup.jsonl.gz   `potager backup`, while it was serving
    record.json       the export of a finished match
    told.json.gz      the players' credentials, the matches' ids, and what the release answered
"""

import gzip
import json
import sys
import tarfile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import sleep

from redis import Redis

from tests.support.api import Client, eventually, ok
from tests.support.processes import Server, potager

FOLDER = Path(__file__).parent
PAGE = {"X-Potager-Page": "1"}


def play(match, people, chance, moves=None):
    """To the end, or for that many moves by people. Returns a view once no bot is to move."""

    def settled():
        views = [person.view(match) for person in people]
        asked = [
            (person, view) for person, view in zip(people, views, strict=True) if view["prompt"]
        ]
        if views[0]["status"] != "playing":
            return people[0], views[0]
        return len(asked) == len(views[0]["waiting_for"]) and next(iter(asked), None)

    while True:
        person, view = eventually(settled)
        if not view["prompt"] or moves == 0:
            return view
        actions = view["prompt"]["actions"]
        # Playing cards brings Artichokes to its end. A first action leaves a round in play.
        action = chance.choice([each for each in actions if each["type"] == "play"] or actions)
        ok(person.answer(match, view["prompt"]["id"], actions[0] if moves else action))
        moves = moves and moves - 1


def _players(server):
    """Ada has a token, and a second device. Ming has a browser's cookie."""
    ada = server.api.player("Ada")
    secret = ok(ada.post("/me/device-link"), 201)["url"].partition("#")[2]
    phone = ok(server.api.post("/devices", {"secret": secret}), 201)["token"]
    id = ok(server.api.post("/players", {"name": "陳小明"}, headers=PAGE), 201)["id"]
    cookies = dict(server.http.cookies)
    server.http.cookies.clear()
    credentials = {
        "ada": ada.headers,
        "ada's phone": {"Authorization": f"Bearer {phone}"},
        "ming": PAGE | {"Cookie": "; ".join(map("=".join, cookies.items()))},
        "nobody": {},
    }
    return credentials, [ada.id, id]


class Holder(Client):
    """Someone who sends the credentials that they were once given, as they are."""

    headers = None

    def __init__(self, http, headers):
        super().__init__(http)
        self.headers = headers


def _match(people, game, seats, moves=None, **more):
    match = people[0].create(game, ["me", "open", *seats], **more)
    people[1].join(match)
    for person, text in zip(people, ("Good luck <3", "請多指教 🌱"), strict=True):
        ok(person.post(f"/matches/{match['id']}/chat", {"text": text}), 201)
    view = play(match, people, Random(1), moves)
    assert (view["status"], view["round"]) == ("playing", 1) or not moves
    return match["id"]


def _questions(credentials, players, matches):
    for who in credentials:
        paths = ["/matches", "/leaderboards/artichokes", "/leaderboards/herbalism"]
        paths += [f"/players/{id}" for id in players]
        parts = ["", "/log"]
        if who != "nobody":
            paths += ["/me", "/me/matches", "/me/devices"]
            parts += ["/chat", "/notebook"]
        for name, id in matches.items():
            if who != "nobody" or name != "herbalism":  # which is private
                paths += [f"/matches/{id}{part}" for part in parts]
        yield from ((who, path) for path in paths)


def _portable(member):
    if Path(member.name).name in ("redis.log", "redis.url"):
        return None
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


def main(checkout, folder):
    with Server(folder, project=checkout) as server:
        credentials, players = _players(server)
        people = [Holder(server.http, credentials[who]) for who in ("ada", "ming")]
        matches = {"packed": _match(people, "artichokes", [], visibility="public")}
        sleep(3)  # for its rating

        server.stop()
        sleep(600)  # until that match is due to be packed
        server.settings["bot_pace"] = 0.5
        server.start()
        with Redis.from_url(server.redis_url) as redis:
            eventually(lambda: redis.keys(f"*:packed:{matches['packed']}"))

        short = {"options": {"target_score": 2}}
        matches |= {
            "finished": _match(people, "herbalism", ["bot:easy"], **short),
            "artichokes": _match(people, "artichokes", [], 9, visibility="public"),
            "herbalism": _match(
                people,
                "herbalism",
                ["bot:easy"],
                3,
                visibility="private",
                turn_seconds=600,
                **short,
            ),
        }
        marks = {"round": 1, "marks": {"1:blue": "yes"}}
        ok(people[0].request("PUT", f"/matches/{matches['herbalism']}/notebook/marks", marks))
        sleep(3)  # for the lists
        answers = [
            [who, path, ok(Holder(server.http, credentials[who]).get(path))]
            for who, path in _questions(credentials, players, matches)
        ]
        record = server.api.get(f"/matches/{matches['finished']}/export").content
        (FOLDER / "record.json").write_bytes(record)

        # This one is stopped with a bot's move in the outbox.
        matches["bots"] = server.api.player("Cy").create("artichokes", ["bot:easy"] * 2)["id"]
        backup = ("backup", FOLDER / "backup.jsonl.gz", "--data", server.data)
        potager(*backup, project=checkout).check_returncode()
        assert server.api.view({"id": matches["bots"]})["status"] == "playing"

    with tarfile.open(FOLDER / "data.tar.gz", "w:gz") as archive:
        archive.add(server.data, "data", filter=_portable)
    told = {"credentials": credentials, "matches": matches, "answers": answers}
    (FOLDER / "told.json.gz").write_bytes(gzip.compress(json.dumps(told).encode()))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), scratch)
