"""The cookie, the policy and the static files, without a browser."""

import re

import pytest

from service.api.session import COOKIE, PAGE_HEADER
from tests.service.web.positions import pharmacy

OURS = {PAGE_HEADER: "1", "Sec-Fetch-Site": "same-origin"}


def test_a_page_gets_its_token_only_as_a_cookie_that_scripts_cannot_read(service):
    made = service.http.post("/api/v1/players", json={"name": "Ada"}, headers=OURS)
    assert made.json().keys() == {"id", "name", "program"}
    assert {"HttpOnly", "SameSite=Lax"} <= set(made.headers["set-cookie"].split("; "))
    assert service.http.get("/api/v1/me").json()["name"] == "Ada"


def test_any_other_client_gets_a_token_and_no_cookie(service):
    made = service.http.post("/api/v1/players", json={"name": "Ada"})
    assert made.json()["token"]
    assert "set-cookie" not in made.headers


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (OURS, 200),
        ({}, 401),
        ({"Sec-Fetch-Site": "same-origin"}, 401),
        (OURS | {"Sec-Fetch-Site": "same-site"}, 401),
        (OURS | {"Sec-Fetch-Site": "cross-site"}, 401),
    ],
)
def test_the_cookie_changes_things_only_from_our_own_pages(service, ada, headers, status):
    service.http.cookies[COOKIE] = ada.token
    renamed = service.http.patch("/api/v1/me", json={"name": "Eve"}, headers=headers)
    assert renamed.status_code == status


@pytest.mark.parametrize(
    ("path", "ancestors"),
    [("/", "'none'"), ("/m/x", "'none'"), ("/tv", "'none'"), ("/m/x/bare", "*"), ("/tv/bare", "*")],
)
def test_pages_have_a_strict_policy_and_only_bare_ones_can_be_framed(service, path, ancestors):
    policy = service.http.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy
    assert policy.endswith(f"frame-ancestors {ancestors}")


def test_a_tables_source_is_the_same_whatever_was_dealt(service, ada):
    service.http.cookies[COOKIE] = ada.token
    seats = ["me", "bot:easy", "bot:easy"]
    matches = [ada.create("herbalism", seats, position=each) for each in (pharmacy(), None)]
    one, other = (service.http.get(f"/m/{m['id']}").text.replace(m["id"], "") for m in matches)
    assert one == other


def test_a_wrong_address_gives_a_browser_a_page_and_a_program_a_problem(service, visit):
    page = visit(faults=True).goto("/rules/chess")
    assert (page.status, page.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert service.http.get("/rules/chess").json()["code"] == "not_found"


@pytest.mark.parametrize(
    ("path", "body"),
    [("/preferences", {"lang": "xx"}), ("/qr", {"link": "x" * 401}), ("/qr", ["x"])],
)
def test_the_pages_own_calls_refuse_bad_input_and_other_sites(service, path, body):
    assert service.http.post(path, json=body, headers=OURS).status_code == 400
    assert service.http.post(path, json=body).status_code == 403


def test_a_script_is_cached_for_good_only_under_its_present_version(service):
    home = service.http.get("/", headers={"Accept-Language": "zh-TW"}).text
    folder = re.search(r"/assets/\w+/zh-Hant/", home)[0]
    script = service.http.get(f"{folder}static/js/words.js")
    assert 'ngettext("%(count)s 張牌"' in script.text
    assert script.headers["content-encoding"] == "gzip"
    assert "immutable" in script.headers["cache-control"]
    assert (
        service.http.get("/assets/old/en/static/js/words.js").headers["cache-control"] == "no-store"
    )
    assert service.http.get(f"{folder}static/js/missing.js").status_code == 404
