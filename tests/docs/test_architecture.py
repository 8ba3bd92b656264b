"""The move that docs/architecture.md follows is played here, and must be as the page says."""

import json
import re
import sys
from pathlib import Path

import pytest

from events import keys
from games.catalog import GAMES
from tests.support.api import ok
from tests.support.service import Service
from tests.support.tables import A, garden
from workers.dispatcher import Dispatcher
from workers.performing import perform
from workers.tasks import TASKS

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/architecture.md").read_text()
WALK = PAGE[PAGE.index("## One move") : PAGE.index("## Where things are")]
ID, NOON = "5f0c2a9e41d7b386", 1772366400.0
POSITION = garden([["leek"], [A] * 5], decks=[[A, "corn", A, "beet", A, A], [A] * 5])


def links(text):
    return re.findall(r"\[`([\w.]+)`\]\(\.\./([\w/]+\.py)\)", text)


def part(whole, shown):
    """Of a view, the keys that the page shows."""
    if not isinstance(shown, dict):
        return whole
    return {key: part(whole[key], value) for key, value in shown.items()}


@pytest.fixture
def called():
    """Each function that runs, in order, as its name and its file."""
    calls, earlier = [], sys.getprofile()

    def note(frame, event, _):
        if event == "call":
            calls.append((frame.f_code.co_qualname, frame.f_code.co_filename))

    sys.setprofile(note)
    yield calls
    sys.setprofile(earlier)


@pytest.mark.skipif("artichokes" not in GAMES, reason="the page plays Artichokes")
def test_the_move_goes_as_the_page_says(real_redis, monkeypatch, called):
    request, stored, markers, reply, message = map(
        json.loads, re.findall(r"```json\n(.*?)```", WALK, re.S)
    )
    monkeypatch.setattr("service.store.matches.new_id", lambda: ID)
    monkeypatch.setattr("service.store.matches.time", lambda: NOON)
    service, outbox = Service(real_redis), keys.outbox(keys.shard(ID))
    ada = service.api.player("Ada")
    match = ada.create("artichokes", ["me", "bot:easy"], position=POSITION)
    real_redis.delete(outbox)
    called.clear()

    assert part(ok(ada.post(f"/matches/{ID}/actions", request)), reply) == reply
    assert f"`{keys.log(ID)}`" in WALK
    assert json.loads(service.app.log.last(ID).raw) == stored
    due = real_redis.zrange(outbox, 0, -1, withscores=True)
    assert {marker.decode(): time for marker, time in due} == markers
    path = {str(ROOT / file) for file in re.findall(r"(?m)^\| `(.+\.py)`", WALK)}
    assert len(path & {file for _, file in called}) == 5

    with service.api.feed(match, after=1, **{"with": "view"}) as feed:
        (sent,) = feed
    assert sent | {"view": part(sent["view"], message["view"])} == message

    Dispatcher(service.app, lambda lease, _: perform(service.app, lease)).dispatch()
    assert service.app.log.last(ID).seat == 1
    functions = [link for link in links(WALK) if link[0].rpartition(".")[2].islower()]
    assert {(name, str(ROOT / file)) for name, file in functions} <= set(called)


@pytest.mark.parametrize(("name", "file"), links(PAGE))
def test_each_link_leads_to_what_it_names(name, file):
    for word in name.split("."):
        assert re.search(rf"\b(def|class) {word}\b", (ROOT / file).read_text())


def test_each_task_is_listed_under_its_queue():
    rows = re.findall(r"(?m)^\| `(quick|bots|slow|notices)` \| (.*?) \|", PAGE)
    listed = {kind: queue for queue, kinds in rows for kind in re.findall(r"\w+", kinds)}
    assert listed == {kind: task.queue for kind, task in TASKS.items()}
