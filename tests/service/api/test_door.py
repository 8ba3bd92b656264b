import pytest

from service.api.door import WRONG_GUESSES
from service.settings import Settings
from tests.support.api import ok, problem
from tests.support.challenges import post
from tests.support.organising import announce
from tests.support.service import Service

PHRASE = "Green tea 芝麻"
NEEDED = (403, "passphrase_needed")


@pytest.fixture
def service(real_redis):
    return Service(real_redis, passphrase=PHRASE, rate_limits=True)


@pytest.fixture
def ada(api):
    return api.player("Ada", passphrase=PHRASE)


def knock(api, **body):
    return api.post("/players", {"name": "Bo", **body})


def link(page, made):
    return f"https://cards.example/{page}/{made['id']}#invite={made['invite']}"


def test_nobody_comes_in_without_the_passphrase_and_no_answer_repeats_a_guess(service, api, caplog):
    for body in ({}, {"program": True}, {"passphrase": None}, {"passphrase": "Green tea"}):
        answer = knock(api, **body)
        assert problem(answer) == NEEDED
        assert "tea" not in answer.text + caplog.text
    assert problem(api.post("/players", {"name": "Bo"}, headers={"X-Potager-Page": "1"})) == NEEDED
    assert service.app.redis.keys("*:player:*") == []
    assert "tea" not in repr(service.app.settings)


def test_it_may_be_typed_in_any_case_width_and_spacing(api):
    ok(knock(api, passphrase="\ufeff \uff47reen  TEA\u3000芝麻\r\n"), 201)


def test_a_server_with_no_passphrase_ignores_one(real_redis):
    ok(knock(Service(real_redis).api, passphrase="any", invite_link="any"), 201)


def test_the_passphrase_reaches_the_processes_that_are_started():
    assert Settings.read(Settings(passphrase=PHRASE).environ()).passphrase == PHRASE


@pytest.mark.parametrize(
    ("guesser", "same", "other"),
    [
        ("192.0.2.1", "192.0.2.1", "192.0.2.2"),
        ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"),
    ],
)
def test_guessing_is_stopped_for_that_network_alone(service, guesser, same, other):
    def status(source, passphrase):
        body, client = {"name": "Bo", "passphrase": passphrase}, service.flask.test_client()
        where = {"REMOTE_ADDR": source}
        return client.post("/api/v1/players", json=body, environ_base=where).status_code

    for _ in range(WRONG_GUESSES.most):
        assert [status(guesser, each) for each in ("", PHRASE, "wrong")] == [403, 201, 403]
    assert [status(same, "wrong"), status(same, PHRASE), status(other, PHRASE)] == [429, 429, 201]


def test_a_tables_invite_lets_people_in_while_a_seat_is_open(api, ada):
    match = ada.create("artichokes", ["me", "open"], visibility="private")
    for wrong in (match | {"invite": "0" * 20}, match | {"id": "nothing"}):
        assert problem(knock(api, invite_link=link("m", wrong))) == NEEDED
    api.player("Bo", invite_link=link("m", match)).join(match)
    assert problem(knock(api, invite_link=link("m", match))) == NEEDED


def test_a_cancelled_tables_invite_lets_nobody_in_though_its_seed_is_known(api, ada):
    match = ada.create("artichokes", ["me", "open"], visibility="public")
    ok(post(ada, match, "cancel"))
    assert problem(knock(api, invite_link=link("m", match))) == NEEDED


def test_a_tournaments_invite_lets_people_in_until_it_ends(api, ada):
    event = announce(ada)
    assert problem(knock(api, invite_link=link("t", event | {"invite": "0"}))) == NEEDED
    ok(knock(api, invite_link=link("t", event)), 201)
    ok(ada.post(f"/tournaments/{event['id']}/end"))
    assert problem(knock(api, invite_link=link("t", event))) == NEEDED


def test_the_host_can_keep_invites_from_letting_people_in(real_redis, ada):
    strict = Service(real_redis, passphrase=PHRASE, invites_let_in=False)
    match = ada.create("artichokes", ["me", "open"])
    assert problem(knock(strict.api, invite_link=link("m", match))) == NEEDED
