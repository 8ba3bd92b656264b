"""Who a browser is, with a jar of cookies and no browser."""

from copy import copy

import httpx
import pytest

from service.api.repeats import PRESS_HEADER
from service.api.session import COOKIE, KEPT, PAGE_HEADER, PLAYER_HEADER
from service.web.pages.sign_in import MOST_PLAYERS
from tests.support.api import Client, ok, problem
from tests.support.tables import seated

PLAN = {"game": "artichokes", "seats": ["me", "open"]}
SIGNED_OUT = "This browser was signed out."


class Browser(Client):
    """It may start with the one cookie that earlier versions set."""

    def __init__(self, api, player=None):
        super().__init__(copy(api.http))
        self.http.headers, self.http.cookies = {PAGE_HEADER: "1"}, httpx.Cookies()
        if player:
            self.http.cookies.set(COOKIE, player.token, domain="potager.test")

    def sign_in(self, player):
        secret = ok(player.post("/me/device-link"), 201)["url"].partition("#")[2]
        return self.http.post("/sign-in", json={"secret": secret})

    def switch_to(self, player):
        return self.http.post("/switch-player", json={"player": player.id})

    @property
    def plays_as(self):
        return ok(self.http.get("/whoami"))["id"]


def devices(service, player):
    return service.app.players.devices(player.id)


def test_a_page_that_asks_for_a_player_gets_the_one_that_its_browser_is(api, ada):
    browser = Browser(api, ada)
    for path in ("/players", "/players?anonymous=1"):
        answer = browser.post(path, {"name": "Second"})
        assert ok(answer) == {"id": ada.id, "name": "Ada", "program": False}
        assert "set-cookie" not in answer.headers


def test_two_players_made_at_once_are_both_kept(api):
    one, other = Browser(api), Browser(api)
    first, second = (ok(tab.post("/players", {"name": "Ada"}), 201)["id"] for tab in (one, other))
    one.http.cookies.update(other.http.cookies)
    assert one.plays_as == second
    one.http.post("/switch-player", json={"player": first})
    assert one.plays_as == first


def test_a_page_of_another_player_starts_matches_but_destroys_nothing(api, ada, bo):
    match, page = seated([ada, bo]), Browser(api, bo)
    page.http.headers[PLAYER_HEADER] = ada.id
    for refused in (
        page.request("DELETE", "/me"),
        page.request("PATCH", "/me", {"name": "Ada"}),
        page.post("/me/recovery-code"),
        page.post(f"/matches/{match['id']}/resign"),
    ):
        assert problem(refused) == (409, "other_player")
    assert bo.view(ok(page.post("/matches", PLAN), 201))["seat"] == 0


def test_a_player_with_matches_is_kept_when_another_signs_in(service, api, ada, bo):
    match, browser = ada.create(**PLAN), Browser(api, ada)
    bo.create(**PLAN)
    assert "plays as Ada, who has matches" in browser.http.get("/device").text
    browser.sign_in(bo)
    assert browser.plays_as == bo.id
    assert f'data-switch-to="{ada.id}"' in browser.http.get("/account").text
    browser.switch_to(ada)
    assert browser.view(match)["seat"] == 0
    for player in (ada, bo, bo):
        browser.sign_in(player)
        assert browser.plays_as == player.id
    assert (len(devices(service, ada)), len(devices(service, bo))) == (1, 2)


def test_a_player_with_no_matches_leaves_no_device_behind(service, api, ada, bo):
    browser = Browser(api, ada)
    browser.sign_in(bo)
    assert devices(service, ada) == []
    assert set(browser.http.cookies) == {COOKIE, KEPT + bo.id}


@pytest.mark.parametrize("route", ["/me/device-link", "/me/recovery-code"])
def test_signing_in_again_after_a_lost_reply_makes_one_device(service, api, ada, route):
    made = ok(ada.post(route), 201)
    body = {"secret": made.get("code") or made["url"].partition("#")[2]}
    for browser in (Browser(api), Browser(api)):
        browser.http.post("/sign-in", json=body, headers={PRESS_HEADER: "one press"})
        assert browser.plays_as == ada.id
    assert len(devices(service, ada)) == 2


def test_a_spent_link_serves_no_other_press(api, ada):
    body = {"secret": ok(ada.post("/me/device-link"), 201)["url"].partition("#")[2]}
    presses = ({PRESS_HEADER: "first"}, {PRESS_HEADER: "second"}, {})
    answers = [Browser(api).http.post("/sign-in", json=body, headers=each) for each in presses]
    assert [answer.status_code for answer in answers] == [204, 410, 410]


def test_a_wrong_secret_leaves_the_browser_as_it_was(api, ada):
    browser = Browser(api, ada)
    assert problem(browser.http.post("/sign-in", json={"secret": "wrong"})) == (410, "link_spent")
    assert browser.plays_as == ada.id


def test_a_browser_switches_only_to_a_player_that_it_still_holds(service, api, ada, bo):
    ada.create(**PLAN)
    browser = Browser(api, ada)
    assert problem(browser.switch_to(bo)) == (404, "not_found")
    browser.sign_in(bo)
    del browser.http.headers[PAGE_HEADER]
    assert browser.switch_to(ada).status_code == 403
    browser.http.headers[PAGE_HEADER] = "1"
    ada.request("DELETE", f"/me/devices/{devices(service, ada)[0]['id']}")
    assert problem(browser.switch_to(ada)) == (404, "not_found")
    assert "data-switch-to" not in browser.http.get("/account").text


def test_a_full_browser_refuses_one_more_player_and_drops_none(api):
    browser = Browser(api)
    for _ in range(MOST_PLAYERS):
        (player := api.player()).create(**PLAN)
        assert browser.sign_in(player).status_code == 204
    assert problem(browser.sign_in(api.player())) == (409, "too_many_players")
    assert browser.http.get("/account").text.count("data-switch-to") == MOST_PLAYERS - 1


def test_opening_a_page_renews_the_cookie_of_each_player(api, ada, bo):
    def renewed():
        cookies = browser.http.get("/").headers.get_list("set-cookie")
        return {each.partition(";")[0] for each in cookies if f"Max-Age={400 * 86400};" in each}

    ada.create(**PLAN)
    browser = Browser(api, ada)
    assert renewed() == {f"{name}={ada.token}" for name in (COOKIE, KEPT + ada.id)}
    browser.sign_in(bo)
    assert {each.partition("=")[0] for each in renewed()} == {COOKIE, KEPT + ada.id, KEPT + bo.id}


@pytest.mark.parametrize("from_here", [True, False])
def test_a_browser_is_told_that_it_was_signed_out_unless_it_asked(service, api, ada, from_here):
    browser = Browser(api, ada)
    assert SIGNED_OUT not in browser.http.get("/").text
    path = f"/me/devices/{devices(service, ada)[0]['id']}"
    (browser if from_here else ada).request("DELETE", path)
    for page in ("/", "/account", "/sign-in", "/m/private"):
        assert (SIGNED_OUT in browser.http.get(page).text) != from_here


def test_a_private_match_offers_a_way_in_just_as_no_match_does(api, ada):
    ids = (ada.create(**PLAN, visibility="private")["id"], "0" * 16)
    private, missing = (api.http.get(f"/m/{id}").text.replace(id, "ID") for id in ids)
    assert 'href="/sign-in?next=/m/ID"' in private
    assert private.partition("<svg")[2] == missing.partition("<svg")[2]


@pytest.mark.parametrize("onward", ["//elsewhere.test", "/\\elsewhere", "javascript:0", "/m/x\n"])
def test_signing_in_leads_only_to_our_own_pages(api, onward):
    assert 'data-onward=""' in api.http.get("/sign-in", params={"next": onward}).text
