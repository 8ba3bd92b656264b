import orjson
import pytest

from events import keys
from events.outbox import Marker
from service.store.subscriptions import KINDS, SECOND_KINDS
from tests.support.api import ok
from tests.support.challenges import challenge, post
from tests.support.receivers import PushKeys

DAY = 86400


def test_the_challenged_player_is_told_at_once_and_once(service, api, bo, hook, wait):
    ada = api.player("@everyone")
    hook.subscribe(ada)
    hook.subscribe(bo)
    match = challenge(ada, bo, visibility="private")
    wait(1)
    service.run(Marker(match["id"], "notice", "challenged:1"))
    wait(DAY)
    assert hook.events == ["challenged"]
    body = hook.posts[0].json
    assert "＠everyone would like to play with you." in body["content"]
    assert body["match"]["id"] == match["id"]
    assert ada.id.encode() not in hook.posts[0].body


def test_it_is_told_by_mail_and_push_in_their_language(ada, bo, hook, mailbox, wait):
    mailbox.confirm(bo, "bo@example.org")
    ok(bo.post("/me/subscriptions", {"channel": "email", "language": "zh-Hant"}), 201)
    browser = PushKeys()
    hook.subscribe(bo, channel="push", keys=browser.public)
    match = challenge(ada, bo, turn_seconds=60)
    wait(1)
    (mail,), (push,) = mailbox.mails, hook.posts
    assert mail["Subject"].startswith("有人向你挑戰")
    assert "Ada 想和你玩一局。" in mail.get_content()
    assert browser.read(push)["path"] == f"/m/{match['id']}"
    assert int(push.headers["ttl"]) <= 600


def test_a_challenge_that_is_withdrawn_first_is_not_told(ada, bo, hook, wait):
    hook.subscribe(bo)
    ok(post(ada, challenge(ada, bo), "withdraw", {"seat": 1}))
    wait(8 * DAY)
    assert hook.events == []


def test_the_challenger_hears_of_a_decline_and_once_of_a_lapse(api, ada, bo, hook, wait):
    hook.subscribe(ada, kinds=["challenge_declined", "challenge_lapsed"])
    match = challenge(ada, bo, api.player("Cy"), api.player("Di"))
    ok(post(bo, match, "decline"))
    wait(7 * DAY - 60)
    assert hook.events == ["challenge_declined"]
    wait(DAY)
    declined, lapsed = (each.json["text"] for each in hook.posts)
    assert "Bo declined.\nThe table is still open." in declined
    assert "Cy and Di did not answer in time.\nhttp" in lapsed


def test_a_decline_that_closes_the_table_is_one_mail(ada, bo, mailbox, wait):
    mailbox.confirm(ada, "ada@example.org")
    ok(ada.post("/me/subscriptions", {"channel": "email"}), 201)
    ok(post(bo, challenge(ada, bo), "decline"))
    wait(DAY)
    assert [mail["Subject"].split()[-1] for mail in mailbox.mails] == ["declined"]


@pytest.mark.parametrize(
    ("channel", "url", "had", "has"),
    [
        ("email", None, SECOND_KINDS, KINDS),
        ("email", None, SECOND_KINDS[:3], SECOND_KINDS[:3]),
        ("webhook", "https://hooks.slack.com/x", SECOND_KINDS, KINDS),
        ("webhook", "https://program.example/x", SECOND_KINDS, SECOND_KINDS),
    ],
)
def test_a_person_who_took_every_older_kind_gets_these_too(service, ada, channel, url, had, has):
    stored = {"id": "1", "channel": channel, "url": url, "language": "en", "added_at": ""}
    stored |= {"v": 2, "kinds": had}
    service.app.redis.hset(keys.of("subscriptions", ada.id), "1", orjson.dumps(stored))
    assert ok(ada.get("/me/subscriptions"))["subscriptions"][0]["kinds"] == list(has)
