"""The host's commands on a running Potager: open feeds learn of them at once."""

from functools import partial

import pytest

from tests.support.api import named_events, ok
from tests.support.hosting import command_on
from tests.support.processes import potager
from tests.support.tables import seated


@pytest.fixture
def admin(server):
    return partial(command_on(server.redis_url), "admin")


@pytest.fixture
def table(server):
    ada, bo = server.api.player("Ada"), server.api.player("Bo")
    return seated([ada, bo]), ada, bo


def test_a_ban_ends_the_players_feeds_and_nobody_elses(admin, table):
    match, ada, bo = table
    with ada.feed(match) as hers, ada.own_feed() as inbox, bo.feed(match, after=2) as his:
        assert next(inbox) == ("turn", match["id"])
        admin("ban", ada.id)
        assert list(inbox) == []
        assert all(entry["seq"] <= 2 for entry in hers)
        admin("end-match", match["id"])
        assert [entry["seq"] for entry in his] == [3]


def test_a_removal_ends_the_matchs_feeds(admin, server, table):
    match, ada, _ = table
    with (
        ada.feed(match, **{"with": "view,chat"}) as hers,
        server.api.feed(match) as anyones,
        ada.own_feed() as inbox,
    ):
        assert [next(feed)["seq"] for feed in (hers, hers, anyones, anyones)] == [1, 2, 1, 2]
        assert next(inbox) == ("turn", match["id"])
        admin("remove-match", match["id"])
        assert list(hers) == list(anyones) == []
        assert next(inbox) == ("ended", match["id"])


def test_open_chats_follow_a_rename_and_an_erasure(admin, server, table):
    match, ada, bo = table
    ok(bo.post(f"/matches/{match['id']}/chat", {"text": "Boo"}), 201)
    path = f"/api/v1/matches/{match['id']}/feed?with=chat"
    with server.http.stream("GET", path, headers=ada.headers) as feed:
        chat = (data for name, data in named_events(feed.iter_lines()) if name == "chat")
        assert next(chat)["kept"] == [1]
        admin("rename", bo.id, "Bob")
        assert next(chat)["messages"][0]["name"] == "Bob"
        admin("erase-message", match["id"], 1)
        assert next(chat)["kept"] == []


def test_the_folder_is_enough_for_a_link_to_the_running_site(server):
    ada = server.api.player("Ada")
    link = potager("admin", "--data", server.data, "sign-in-link", ada.id).stdout.strip()
    address, _, secret = link.partition("#")
    assert address == f"{server.url}/device"
    assert ok(server.api.post("/devices", {"secret": secret}), 201)["id"] == ada.id
