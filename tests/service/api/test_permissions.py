"""Every route, as nobody, a stranger, another seat and the owner, at every kind of table."""

import pytest
from redis import Redis

from service.store.players import BANNED
from tests.support.api import Client, problem
from tests.support.organising import TERMS, announce
from tests.support.processes import redis_server
from tests.support.service import Service
from tests.support.tables import END_TURN, one_move_from_winning, seated

M = "/api/v1/matches/<id>"
REVIEW = "/rounds/<int(min=1, max=999):round>/review"
LINK = "<any(device, recover, confirm, unsubscribe):purpose>"
WATCH = (200, 200, 200, 200)
SEATED = (401, 403, 200, 200)
CREATOR = (401, 403, 403, 200)

# Route: the state of the match, a body, and what nobody, a stranger, seat 1 and the creator in
# seat 0 get. At a private table, the first two get 404 for whatever is not 401.
OF_A_MATCH = {
    f"GET {M}": ("playing", None, WATCH),
    f"GET {M}/log": ("playing", None, WATCH),
    f"GET {M}/feed": ("playing", None, WATCH),
    f"GET {M}/notebook": ("playing", None, WATCH),
    f"GET {M}/export": ("finished", None, WATCH),
    f"GET {M}{REVIEW}": ("finished", None, (202, 202, 202, 202)),
    f"POST {M}/forks": ("finished", {"at": 2, "seats": ["me", "open"]}, (401, 201, 201, 201)),
    f"POST {M}/actions": ("playing", {"action": END_TURN}, (401, 403, 409, 200)),
    f"POST {M}/undo": ("playing", {"seq": 2}, (401, 403, 409, 409)),
    f"POST {M}/join": ("open", {}, (401, 403, 200, 200)),
    f"GET {M}/invite": ("open", None, SEATED),
    f"POST {M}/leave": ("open", None, SEATED),
    f"POST {M}/bots": ("open", {"seat": 2, "level": "easy"}, CREATOR),
    f"GET {M}/challenge": ("open", None, SEATED),
    f"POST {M}/decline": ("open", None, (401, 409, 409, 409)),
    f"POST {M}/withdraw": ("open", {"seat": 2}, (401, 403, 403, 409)),
    f"POST {M}/free-seat": ("open", {"seat": 1}, CREATOR),
    f"POST {M}/cancel": ("open", None, CREATOR),
    f"POST {M}/resign": ("playing", None, SEATED),
    f"POST {M}/claim": ("playing", None, (401, 403, 409, 409)),
    f"GET {M}/stand-in": ("playing", None, SEATED),
    f"POST {M}/stand-in": ("playing", {"seat": 0}, (401, 403, 409, 409)),
    f"POST {M}/take-back": ("playing", None, SEATED),
    f"PUT {M}/answer-for-me": ("playing", {"on": True}, SEATED),
    f"PUT {M}/notebook/marks": ("playing", {"round": 1, "marks": {}}, SEATED),
    f"PATCH {M}/notebook/marks": ("playing", {"round": 1, "marks": {}}, SEATED),
    f"POST {M}/seen": ("finished", None, (401, 403, 204, 204)),
    f"GET {M}/hint": ("playing", None, (401, 403, 403, 403)),
    f"GET {M}/puzzle": ("playing", None, (401, 403, 404, 404)),
    f"GET {M}/recap": ("playing", None, SEATED),
    f"GET {M}/chat": ("playing", None, SEATED),
    f"POST {M}/chat": ("playing", {"text": "Hello"}, (401, 403, 201, 201)),
    f"POST {M}/reports": ("playing", {"seat": 0}, (401, 204, 204, 409)),
    f"GET {M}/rematch": ("finished", None, SEATED),
    f"POST {M}/rematch": ("finished", None, SEATED),
    f"DELETE {M}/rematch": ("finished", None, SEATED),
}

# Route: a body, and what nobody, another player and the owner of the <id> get.
MINE = (401, 200, 200)
ANYONE = (200, 200, 200)
ADDRESS, SECRET = {"address": "ada@example.org"}, {"secret": "guess"}
WEBHOOK = {"channel": "webhook", "url": "http://127.0.0.1:1/hook"}
OF_A_PLAYER = {
    "POST /api/v1/players": ({"name": "Cy"}, (201, 201, 201)),
    "GET /api/v1/players/<id>": (None, ANYONE),
    "POST /api/v1/players/<id>/reports": ({}, (401, 204, 409)),
    "GET /api/v1/games": (None, ANYONE),
    "GET /api/v1/leaderboards/<game>": (None, ANYONE),
    "GET /api/v1/leaderboards/<game>/programs": (None, ANYONE),
    "GET /api/v1/programs": (None, ANYONE),
    "GET /api/v1/me/feed": (None, MINE),
    "GET /api/v1/quick-play/<game>": (None, ANYONE),
    "POST /api/v1/lessons/<game>": (None, (401, 201, 201)),
    "POST /api/v1/puzzles/<game>": ({"day": "2999-01-01"}, (401, 422, 422)),
    "GET /api/v1/tournaments": (None, ANYONE),
    "POST /api/v1/tournaments": (TERMS, (401, 201, 201)),
    "GET /api/v1/tournaments/<id>": (None, (404, 404, 200)),
    "GET /api/v1/tournaments/<id>/standings.csv": (None, (404, 404, 200)),
    "POST /api/v1/tournaments/<id>/join": ({}, (401, 404, 200)),
    "POST /api/v1/tournaments/<id>/withdraw": (None, (401, 404, 409)),
    "POST /api/v1/tournaments/<id>/bots": ({"level": "easy"}, (401, 404, 200)),
    "DELETE /api/v1/tournaments/<id>/entrants/<entrant>": (None, (401, 404, 409)),
    "POST /api/v1/tournaments/<id>/start": (None, (401, 404, 409)),
    "POST /api/v1/tournaments/<id>/end": (None, (401, 404, 200)),
    "GET /api/v1/matches": (None, ANYONE),
    "POST /api/v1/matches": ({"game": "artichokes", "seats": ["me", "open"]}, (401, 201, 201)),
    "POST /api/v1/imports": ({}, (401, 400, 400)),
    "GET /api/v1/me": (None, MINE),
    "PATCH /api/v1/me": ({"name": "Cy"}, MINE),
    "DELETE /api/v1/me": (None, (401, 204, 204)),
    "GET /api/v1/me/preferences": (None, MINE),
    "PATCH /api/v1/me/preferences": ({"sound": True}, MINE),
    "GET /api/v1/me/matches": (None, MINE),
    "GET /api/v1/me/challenges": (None, MINE),
    "GET /api/v1/me/challengers": (None, MINE),
    "PUT /api/v1/me/challengers": ({"allowed": "nobody"}, MINE),
    "GET /api/v1/me/rivals": (None, MINE),
    "GET /api/v1/me/blocks": (None, MINE),
    "PUT /api/v1/me/blocks/<id>": (None, (401, 204, 409)),
    "DELETE /api/v1/me/blocks/<id>": (None, (401, 204, 204)),
    "POST /api/v1/matchmaking/<game>": (None, MINE),
    "GET /api/v1/me/rematches": (None, MINE),
    "GET /api/v1/me/results.csv": (None, MINE),
    "GET /api/v1/me/devices": (None, MINE),
    "DELETE /api/v1/me/devices/<id>": (None, (401, 404, 204)),
    "POST /api/v1/me/device-link": (None, (401, 201, 201)),
    "POST /api/v1/devices": (SECRET, (410, 410, 410)),
    "GET /api/v1/me/recovery-code": (None, MINE),
    "POST /api/v1/me/recovery-code": (None, (401, 201, 201)),
    "GET /api/v1/me/email": (None, MINE),
    "PUT /api/v1/me/email": (ADDRESS, (401, 409, 409)),
    "DELETE /api/v1/me/email": (None, (401, 204, 204)),
    "POST /api/v1/confirmations": (SECRET, (410, 410, 410)),
    "POST /api/v1/recoveries": (ADDRESS, (409, 409, 409)),
    "GET /api/v1/me/subscriptions": (None, MINE),
    "POST /api/v1/me/subscriptions": (WEBHOOK, (401, 201, 201)),
    "PATCH /api/v1/me/subscriptions/<id>": ({}, (401, 404, 200)),
    "DELETE /api/v1/me/subscriptions/<id>": (None, (401, 404, 204)),
    "PUT /api/v1/me/push-endpoint": ({}, (401, 422, 422)),
    "GET /api/v1/unsubscribe/<secret>": (None, (303, 303, 303)),
    "POST /api/v1/unsubscribe/<secret>": (None, (404, 404, 404)),
    "GET /api/v1/docs": (None, ANYONE),
    "GET /api/v1/openapi.json": (None, ANYONE),
    "GET /api/v1/static/<path:filename>": (None, ANYONE),
    "GET /healthz": (None, (503, 503, 503)),
    "GET /metrics": (None, (404, 404, 404)),
}

# Pages are shells around the API: what matters is that no match shows through them.
PAGES = {
    "GET /",
    "GET /new/<game>",
    "GET /rules/<game>",
    "GET /puzzles/<game>",
    "GET /puzzles/<game>/<day>",
    "GET /puzzles/<game>/<day>/preview.png",
    "GET /tournaments",
    "GET /tournaments/new/<game>",
    "GET /t/<id>",
    "GET /t/<id>/projector",
    "GET /programs",
    "GET /tv",
    "GET /tv/bare",
    "GET /m/<id>",
    "GET /m/<id>/bare",
    "GET /m/<id>/preview.png",
    "POST /m/<id>/invite",
    "GET /p/<id>",
    "GET /challenge/<id>",
    "GET /rivals",
    "GET /m/<id>/players",
    "GET /m/<id>/report",
    "GET /leaderboards",
    "GET /assets/<version>/<lang>/<path:name>",
    "POST /preferences",
    "POST /qr",
    "GET /account",
    "GET /records",
    "GET /whoami",
    "GET /sign-in",
    "POST /sign-in",
    "POST /switch-player",
    f"GET /{LINK}",
    "GET /service-worker.js",
    "GET /manifest.webmanifest",
}


@pytest.fixture(scope="module")
def service():
    with redis_server() as url, Redis.from_url(url, protocol=2) as redis:
        yield Service(redis, allow_private_addresses=True)


def call(player, route, id, body=None):
    method, path = route.split(" ", 1)
    blanks = {"<id>": id, "<game>": "herbalism", "<path:filename>": "api.css", "<secret>": "guess"}
    for blank, value in (blanks | {REVIEW: "/rounds/1/review", LINK: "device"}).items():
        path = path.replace(blank, value)
    return player.http.request(method, path, json=body, headers=player.headers)


def table(service, owner, other, state, visibility):
    if state == "open":
        match = owner.create("artichokes", ["me", "open", "open"], visibility=visibility)
        other.join(match)
        return match
    match = seated([owner, other], position=one_move_from_winning(), visibility=visibility)
    if state == "finished":
        owner.act(match, END_TURN)
        service.perform(service.due(kind="tally"))
    return match


def test_every_route_has_a_row(service):
    routes = {
        f"{method} {rule}"
        for rule in service.flask.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert routes == {*OF_A_MATCH, *OF_A_PLAYER, *PAGES}


@pytest.mark.parametrize("visibility", ["public", "unlisted", "private"])
@pytest.mark.parametrize("route", OF_A_MATCH)
def test_who_may_use_a_match(service, api, ada, bo, route, visibility):
    state, body, expected = OF_A_MATCH[route]
    match = table(service, ada, bo, state, visibility)
    if route.endswith("/actions"):
        body = body | {"prompt": ada.view(match)["prompt"]["id"]}
    if visibility == "private":
        expected = (*(401 if status == 401 else 404 for status in expected[:2]), *expected[2:])
    if visibility == "public" and route.endswith("/join"):
        expected = (401, 200, 200, 200)
    callers = (api, api.player(), bo, ada)
    assert tuple(call(who, route, match["id"], body).status_code for who in callers) == expected


@pytest.mark.parametrize("route", OF_A_PLAYER)
def test_who_may_use_a_players_things(api, ada, bo, route):
    body, expected = OF_A_PLAYER[route]
    id = ada.id
    if "devices/" in route:
        id = ada.get("/me/devices").json()["devices"][0]["id"]
    if "subscriptions/" in route:
        id = ada.post("/me/subscriptions", WEBHOOK).json()["id"]
    if "/tournaments/" in route:
        id = announce(ada, visibility="private")["id"]
    assert tuple(call(who, route, id, body).status_code for who in (api, bo, ada)) == expected


def test_a_banned_token_is_refused_on_every_route(service, ada, bo):
    id = seated([ada, bo])["id"]
    service.app.sanctions.impose(ada.id, BANNED)
    routes = (route for route in (*OF_A_MATCH, *OF_A_PLAYER) if "/api/" in route)
    assert {problem(call(ada, route, id)) for route in routes} == {(403, "banned")}


@pytest.mark.parametrize("visibility", ["public", "unlisted", "private"])
def test_no_page_holds_a_matchs_secrets(service, api, ada, bo, visibility):
    match = table(service, ada, bo, "playing", visibility)
    secrets = [match["invite"], service.app.matches.load(match["id"]).match.seed, ada.token]
    event = announce(ada, visibility=visibility)
    secrets.append(event["invite"])
    for route in PAGES:
        id = ada.id if "/p/" in route else event["id"] if "/t/" in route else match["id"]
        for who in (api, api.player(), bo, ada):
            with service.working():
                page = call(who, route, id)
            assert page.status_code < 500
            assert not any(secret in page.text for secret in secrets)
            assert "/m/" in route or match["id"] not in page.text


def test_reading_goes_on_while_the_store_is_out_of_memory(service, ada, bo):
    limited = Service(redis := service.app.redis, rate_limits=True)
    reader = Client(limited.http, ada.token)
    states = {state for state, _, _ in OF_A_MATCH.values()}
    matches = {state: table(service, ada, bo, state, "public")["id"] for state in states}
    event, answers = announce(ada)["id"], {}
    ada.get("/me/subscriptions")  # the first ever makes the site's key for push
    redis.config_set("maxmemory", 1)
    try:
        for route in (*OF_A_MATCH, *OF_A_PLAYER, *PAGES):
            state = OF_A_MATCH[route][0] if route in OF_A_MATCH else "playing"
            id = event if "/t/" in route or "/tournaments/" in route else matches[state]
            id = ada.id if "/p/" in route or "/players/" in route else id
            if route.startswith("GET"):
                answers[route] = call(reader, route, id).status_code
    finally:
        redis.config_set("maxmemory", 0)
    # These need a worker, and so a marker in the outbox.
    later = (f"GET {M}{REVIEW}", "GET /m/<id>/preview.png", "GET /healthz")
    failed = {route: status for route, status in answers.items() if status >= 500}
    assert failed == dict.fromkeys(later, 503)
