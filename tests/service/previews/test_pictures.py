import gzip
from io import BytesIO

import pytest

from events import keys
from events.outbox import Marker
from games.commands import Plan
from service.api.session import COOKIE
from service.ops import backup
from service.previews import drawing, pictures
from service.store.limits import Rate
from tests.service.previews.reading import size_of, tags
from tests.service.web.positions import pharmacy
from tests.support.api import problem
from tests.support.records import begun, store
from tests.support.service import Service
from tests.support.tables import END_TURN, A, garden, seated

HANDS = pharmacy()["hands"]
TWINS = {
    "artichokes": (
        garden([["leek", A], [A, A]]),
        garden([[A, A], ["carrot", A]], garden_deck=["potato", "leek", "broccoli", "pepper"]),
    ),
    "herbalism": (
        pharmacy(),
        pharmacy(cure=["red", "yellow"], hands=[["blue", "blue", "green", "green"], *HANDS[1:]]),
    ),
}


@pytest.fixture
def drawn(monkeypatch):
    """The seqs that have been drawn. Each picture is its SVG, which is quicker to make."""
    seqs = []

    def draw(view):
        seqs.append(view["seq"])
        return drawing.svg(view).encode()

    monkeypatch.setattr(drawing, "draw", draw)
    return seqs


def fetch(service, match, query="", **headers):
    with service.working():
        return service.http.get(f"/m/{match['id']}/preview.png{query}", headers=headers)


def table(api, **more):
    return api.player().create("artichokes", ["me", "open"], **more)


@pytest.mark.parametrize("game", TWINS)
def test_twin_worlds_have_the_same_picture_whoever_asks(service, api, game):
    people = [api.player() for _ in TWINS[game][0]["hands"]]
    one, other = (seated(people, game, position=position) for position in TWINS[game])
    assert people[0].view(one)["table"] != people[0].view(other)["table"]
    strangers = fetch(service, one)
    players = fetch(service, other, "?as=0", Cookie=f"{COOKIE}={people[0].token}")
    assert size_of(strangers.content) == (1200, 630)
    assert strangers.content == players.content
    assert "set-cookie" not in players.headers
    assert len({tags(service.http, m)["og:image"].replace(m["id"], "") for m in (one, other)}) == 1


def test_a_private_match_has_no_preview_even_for_its_players(service, ada):
    match = ada.create("artichokes", ["me", "open"], visibility="private")
    for headers in ({}, {"Cookie": f"{COOKIE}={ada.token}"}):
        assert tags(service.http, match, **headers) == {}
    private, unknown = (
        fetch(service, each, Cookie=f"{COOKIE}={ada.token}") for each in (match, {"id": "0" * 16})
    )
    assert private.status_code == unknown.status_code == 404
    assert private.text == unknown.text
    assert private.headers == unknown.headers


def test_a_picture_is_drawn_once_and_its_address_outlasts_a_move(service, ada, bo, drawn):
    match = seated([ada, bo], position=garden([["leek"], [A]]))
    address = tags(service.http, match)["og:image"]
    with service.working():
        before = service.http.get(address)
    ada.act(match, END_TURN)
    now = fetch(service, match)
    assert service.http.get(address).content == before.content != now.content
    assert drawn == [2, 3]
    assert before.headers["cache-control"] == "public, max-age=3600"
    assert now.headers["cache-control"] == "no-cache"
    assert tags(service.http, match, "?at=2")["og:image"] == address


def test_a_picture_expires_and_is_left_out_of_backups(service, api, real_redis, drawn):
    fetch(service, table(api))
    (key,) = real_redis.keys("*:result:*")
    assert 0 < real_redis.ttl(key) <= pictures.KEPT_SECONDS
    backup.save(real_redis, file := BytesIO())
    assert key not in gzip.decompress(file.getvalue())


def test_a_seq_that_comes_to_stand_for_another_entry_gets_another_picture(service, drawn):
    app, plan = service.app, Plan("artichokes", ["bot:easy"] * 2, {})
    match = store(app, begun(plan, 1))
    address, before = tags(service.http, match)["og:image"], fetch(service, match)
    app.redis.delete(keys.log(match["id"]))
    assert app.log.append(match["id"], None, begun(plan, 2).entries[:1], {})
    with service.working():
        after = service.http.get(address)
    assert after.content != before.content
    assert after.headers["cache-control"] == "no-cache"

    stale = Marker(match["id"], "preview", "1.000000000000")
    service.run(stale)
    assert app.results.get(stale) is None


@pytest.mark.parametrize(("rate", "elsewhere"), [("DRAWINGS", 200), ("ALL_DRAWINGS", 429)])
def test_only_drawing_is_limited(real_redis, monkeypatch, drawn, rate, elsewhere):
    monkeypatch.setattr(pictures, rate, Rate(rate, 1, 300))
    service = Service(real_redis, rate_limits=True, trusted_proxies="127.0.0.1")
    first, second = table(service.api), table(service.api)
    assert [fetch(service, first).status_code for _ in range(3)] == [200] * 3
    refused = fetch(service, second)
    assert problem(refused) == (429, "rate_limited")
    assert 0 < int(refused.headers["retry-after"]) <= 300
    assert fetch(service, second, **{"X-Forwarded-For": "192.0.2.1"}).status_code == elsewhere


@pytest.mark.parametrize(
    ("public_url", "site"),
    [("https://cards.example", "https://cards.example"), ("", "http://potager.test")],
)
def test_the_address_is_the_public_one_if_there_is_any(real_redis, public_url, site):
    service = Service(real_redis, public_url=public_url)
    assert tags(service.http, table(service.api))["og:image"].startswith(f"{site}/m/")


def test_a_running_service_unfolds_a_link(server):
    found = tags(server.http, table(server.api))
    assert found["twitter:card"] == "summary_large_image"
    assert found["og:image"].startswith(server.url)
    picture = server.http.get(found["og:image"])
    assert picture.headers["content-type"] == "image/png"
    assert size_of(picture.content) == (int(found["og:image:width"]), int(found["og:image:height"]))
