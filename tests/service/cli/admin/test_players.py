"""Finding, renaming, muting and banning players."""

import re

import pytest

from service.api.session import COOKIE, KEPT, PAGE_HEADER
from service.store import links
from tests.support.api import ok, problem
from tests.support.challenges import challenge
from tests.support.endings import rated
from tests.support.organising import TERMS, announce, look
from tests.support.receivers import Mailbox
from tests.support.service import Service
from tests.support.tables import seated

BANNED, MUTED = (403, "banned"), (403, "muted")


def ids_in(output):
    return re.findall(r"^[0-9a-f]{16}", output, re.MULTILINE)


def secret_of(link):
    return {"secret": link.strip().partition("#")[2]}


@pytest.mark.parametrize("typed", ["zoe li", " ZOË  LI ", "ｚｏｅ　ｌｉ", "\ufeffZoeLi\r", "oe"])
def test_a_name_is_found_however_it_is_typed(admin, api, ada, typed):
    zoe = api.player("Zoë Li")
    assert ids_in(admin("find", typed)) == [zoe.id]


def test_whole_names_come_first_and_an_id_or_a_link_finds_only_its_player(admin, api):
    longer, whole = api.player("陳小明的朋友"), api.player("陳小明")
    api.player(whole.id)
    assert ids_in(admin("find", "陳小明")) == [whole.id, longer.id]
    for typed in (whole.id.upper(), f"https://cards.example/p/{whole.id}?x=1"):
        assert ids_in(admin("find", typed)) == [whole.id]
    assert admin("find", "nobody") == "No player was found.\n"


def test_a_name_does_for_an_id_only_if_it_is_whole_and_unique(admin, api, ada, bo):
    twin = api.player("ada")
    refusal = admin("ban", "Ada", status=1)
    assert ada.id in refusal
    assert twin.id in refusal
    for typed in ("B", "", "*", "0" * 16):
        assert "no such player" in admin("ban", typed, status=1)
    assert admin("audit") == "Nothing has been done.\n"
    admin("ban", "bo")
    assert ids_in(admin("find", "--banned")) == [bo.id]


def test_a_players_words_stay_text_in_a_terminal(admin, service):
    service.app.players.create('[red]"x"\x1b[2J\u202e')
    assert admin("find").endswith(r' "[red]\"x\"\x1b[2J\u202e"' + "\n")


def test_a_new_name_is_checked_and_tidied_as_the_api_does(admin, ada):
    for name in (" ", "a\nb", "x" * 65):
        detail = ada.request("PATCH", "/me", {"name": name}).json()["detail"]
        assert detail in admin("rename", ada.id, name, status=1)
    admin("rename", ada.id, " Zoe\u0308 ")
    assert ok(ada.get("/me"))["name"] == "Zoë"


def test_a_muted_player_plays_on_but_puts_no_words_before_others(admin, ada, bo):
    match = seated([ada, bo])
    chat = f"/matches/{match['id']}/chat"
    admin("mute", ada.id)
    assert problem(ada.post(chat, {"text": "Boo"})) == MUTED
    assert problem(ada.request("PATCH", "/me", {"name": "Boo"})) == MUTED
    assert problem(ada.post("/tournaments", TERMS)) == MUTED
    assert ok(ada.get(chat)) == {"messages": []}
    ada.act(match)
    admin("unmute", ada.id)
    ok(ada.post(chat, {"text": "Sorry"}), 201)


def test_a_ban_holds_for_every_way_in_until_it_is_lifted(admin, service, api, ada):
    code = {"secret": ok(ada.post("/me/recovery-code"), 201)["code"]}
    own_link = ok(ada.post("/me/device-link"), 201)["url"]
    service.app.addresses.add(ada.id, "ada@example.org")
    mailed = service.app.links.issue(links.RECOVERY, ada.id, "ada@example.org")
    confirming = service.app.links.issue(links.CONFIRMATION, ada.id, "new@example.org")
    admin("ban", ada.id)

    assert problem(ada.get("/me")) == problem(ada.get("/matches")) == BANNED
    for body in (code, secret_of(own_link), secret_of(mailed)):
        assert problem(api.post("/devices", body)) == BANNED
    assert problem(api.post("/confirmations", secret_of(confirming))) == BANNED
    assert problem(service.http.post("/sign-in", json=code, headers={PAGE_HEADER: "1"})) == BANNED
    assert "Unban them first" in admin("sign-in-link", ada.id, status=1)

    admin("unban", ada.id)
    assert len(ok(ada.get("/me/devices"))["devices"]) == 1
    assert ok(api.post("/devices", code), 201)["id"] == ada.id


def test_a_banned_browser_is_told_and_makes_no_new_player_but_keeps_its_token(
    admin, service, api, ada, bo
):
    admin("ban", ada.id)
    cookies = f"{COOKIE}={ada.token}; {KEPT}{ada.id}={ada.token}; {KEPT}{bo.id}={bo.token}"
    page = {"Cookie": cookies, PAGE_HEADER: "1"}
    assert "has banned this player." in service.http.get("/", headers=page).text
    assert problem(api.request("GET", "/me", headers=page)) == BANNED
    assert problem(api.post("/players", {"name": "New"}, headers=page)) == BANNED
    switched = service.http.post("/switch-player", json={"player": bo.id}, headers=page)
    assert switched.status_code == 204
    assert ada.id not in switched.headers["set-cookie"]


def test_a_wrong_token_is_not_told_of_the_ban(admin, ada):
    admin("ban", ada.id)
    ada.token += "x"
    assert problem(ada.get("/me")) == (401, "unauthorized")


def test_a_ban_stops_notices_and_lifting_it_brings_the_one_that_is_owed(admin, real_redis, hook):
    service = Service(real_redis, allow_private_addresses=True, notice_delay=0)
    ada, bo = service.api.player("Ada"), service.api.player("Bo")
    ok(ada.post("/me/subscriptions", {"channel": "webhook", "url": hook.url}), 201)
    seated([ada, bo])
    admin("ban", ada.id)
    service.work()
    assert not hook.posts
    admin("unban", ada.id)
    service.work()
    assert len(hook.posts) == 1


def test_a_banned_player_is_mailed_no_link(admin, real_redis):
    with Mailbox() as mailbox:
        service = Service(real_redis, smtp_url=mailbox.url)
        ada, address = service.api.player("Ada"), {"address": "ada@example.org"}
        service.app.addresses.add(ada.id, address["address"])
        ok(ada.request("PUT", "/me/email", {"address": "new@example.org"}))
        for command, mails in (("ban", 0), ("unban", 1)):
            admin(command, ada.id)
            assert service.api.post("/recoveries", address).status_code == 202
            service.work()
            assert len(mailbox.mails) == mails


def test_a_ban_takes_a_player_from_all_that_has_not_begun(admin, api, ada, bo):
    cy = api.player("Cy")
    own = ada.create("artichokes", ["me", "open", "open"], visibility="public")
    joined = bo.create("artichokes", ["me", "open", "open"])
    bo.join(own)
    ada.join(joined)
    challenge(cy, ada)
    event = announce(bo)
    ok(ada.post(f"{event['path']}/join", {"invite": event["invite"]}))
    admin("ban", ada.id)

    assert bo.view(own)["status"] == "abandoned"
    assert not bo.view(joined)["players"][1]["taken"]
    assert look(bo, event)["entrants"] == 0
    plan = {"game": "artichokes", "seats": ["me", f"player:{ada.id}"]}
    assert problem(cy.post("/matches", plan)) == (403, "no_challenges")
    admin("unban", ada.id)
    assert ok(ada.get("/me/challenges"))["matches"] == []


def test_seats_in_play_are_kept_unless_the_host_resigns_them(admin, ada, bo):
    match, alone = seated([ada, bo]), ada.create("artichokes", ["me", "bot:easy"])
    said = admin("ban", ada.id)
    assert match["id"] in said
    assert alone["id"] not in said
    assert bo.view(match)["players"][0]["stand_in"] is None
    assert match["id"] not in admin("ban", ada.id, "--resign")
    assert bo.view(match)["players"][0]["stand_in"] == "resigned"


def test_a_banned_player_is_off_the_leaderboard_and_no_rating_changes(admin, service, ada, bo):
    def board():
        players = ok(bo.get("/leaderboards/artichokes"))["players"]
        return [(row["id"], row["rating"]) for row in players]

    match = rated(service, ada, bo)
    hers, his = board()
    admin("ban", ada.id)
    assert board() == [his]
    assert not ok(bo.get(f"/matches/{match['id']}/rematch"))["possible"]
    admin("unban", ada.id)
    assert board() == [hers, his]


def test_a_sign_in_link_works_once_even_with_no_device_left(admin, service, api, ada, monkeypatch):
    (device,) = ok(ada.get("/me/devices"))["devices"]
    ada.request("DELETE", f"/me/devices/{device['id']}")
    service.app.served_at.note("http://192.0.2.1:81")
    link = admin("sign-in-link", ada.id)
    assert link.startswith("http://192.0.2.1:81/device#")
    assert ok(api.post("/devices", secret_of(link)), 201)["id"] == ada.id
    assert problem(api.post("/devices", secret_of(link))) == (410, "link_spent")
    assert secret_of(link)["secret"] not in admin("audit")
    monkeypatch.setenv("POTAGER_PUBLIC_URL", "https://cards.example/")
    assert admin("sign-in-link", ada.id).startswith("https://cards.example/device#")


def test_a_player_is_deleted_only_with_yes_and_the_trail_keeps_no_name(admin, service, api):
    rude = api.player("Rudolph")
    admin("rename", rude.id, "Rudy")
    assert "--yes" in admin("delete-player", rude.id)
    ok(rude.get("/me"))
    admin("delete-player", rude.id, "--yes")
    assert problem(rude.get("/me")) == (401, "unauthorized")
    assert "Rud" not in str(service.app.audit.all())


def test_the_trail_says_who_did_what_and_why(admin, ada, bo, monkeypatch):
    monkeypatch.setenv("SUDO_USER", "hana")
    admin("mute", ada.id, "--reason", "Rude\nagain")
    admin("ban", bo.id)
    _, first, second = admin("audit").splitlines()
    assert first.split()[2:] == ["hana", "mute", ada.id, r"Rude\nagain"]
    assert second.split()[2:] == ["hana", "ban", bo.id]
    assert len(admin("audit", bo.id).splitlines()) == 2
