from contextlib import ExitStack
from itertools import pairwise
from unicodedata import normalize

import pytest

from service.notices.retrying import BACK_OFF
from tests.support.api import ok
from tests.support.receivers import Hook
from tests.support.tables import END_TURN
from workers.tasks.notice_delivery import SENDING

DAY = 86400


def subscriptions(player):
    return ok(player.get("/me/subscriptions"))["subscriptions"]


def test_a_failing_channel_is_tried_again_and_repeats_no_other(ada, hook, mailbox, start, wait):
    hook.subscribe(ada)
    mailbox.subscribe(ada, "ada@example.org")
    hook.statuses += [500, 429]
    start()
    wait(65)
    assert [each["failing"] for each in subscriptions(ada)] == [True, False]
    wait(DAY)
    assert (len(hook.posts), len(mailbox.mails)) == (3, 1)
    assert len({post.headers["webhook-id"] for post in hook.posts}) == 1
    assert not any(each["failing"] for each in subscriptions(ada))


def test_receivers_that_hang_delay_only_their_own_player(service, ada, bo, hook, start, wait):
    hook.subscribe(ada)
    mine = start()
    with Hook() as others, ExitStack() as hanging:
        others.subscribe(bo)
        ada.act(start(), END_TURN)
        for _ in range(SENDING.most):
            hanging.enter_context(service.app.shares.take(SENDING._replace(seconds=DAY), ada.id))
        wait(65)
        assert (hook.events, others.events) == ([], ["your_turn"])
    wait(5)
    assert [post.json["match"]["id"] for post in hook.posts] == [mine["id"]]


def test_tries_come_further_apart_and_then_end(service, ada, hook, start, wait):
    hook.subscribe(ada)
    hook.statuses += [503] * 99
    start()
    wait(15 * DAY)  # by when the table's expiry has come due too
    times = [int(post.headers["webhook-timestamp"]) for post in hook.posts]
    assert [b - a for a, b in pairwise(times)] == pytest.approx(BACK_OFF, abs=5)
    assert not service.app.outbox.next_due()


def test_a_notice_that_a_move_has_overtaken_is_not_tried_again(ada, hook, start, wait):
    hook.subscribe(ada)
    hook.statuses += [503] * 3
    match = start()
    wait(90)
    ada.act(match)
    wait(DAY)
    assert len(hook.posts) == 3


@pytest.mark.parametrize(("status", "left"), [(302, 1), (307, 1), (404, 1), (410, 0)])
def test_a_refusal_or_redirect_is_final(ada, hook, start, wait, status, left):
    hook.subscribe(ada)
    hook.statuses.append(status)
    start()
    wait(DAY)
    assert [post.path for post in hook.posts] == ["/hook"]
    assert len(subscriptions(ada)) == left


def test_a_task_that_runs_twice_sends_once(service, ada, hook, start):
    hook.subscribe(ada)
    ada.act(start(winning=True), END_TURN)
    while markers := service.due():
        service.perform(markers * 2)
    assert hook.events == ["match_over"]


def test_a_notice_holds_only_what_the_reader_and_the_table_can_see(api, ada, hook, start, wait):
    hook.subscribe(ada)
    match = start(turn_seconds=DAY)
    wait(70)
    (post,) = hook.posts
    shown = post.json["match"]
    assert shown.items() <= ada.view(match).items()
    assert shown.items() <= (api.view(match) | {"seat": 0}).items()
    assert b"beet" not in post.body


def test_a_webhook_is_signed_with_its_own_secret(ada, bo, hook, start, wait):
    mine, other = hook.subscribe(ada), hook.subscribe(bo)
    start()
    wait(70)
    assert hook.posts[0].is_signed_with(mine["secret"])
    assert not hook.posts[0].is_signed_with(other["secret"])


@pytest.mark.parametrize(
    "name",
    ["@everyone <!channel> <@1>", "[win](https://a.example) a.example", "**`||~_ #x &lt; :x:"],
)
def test_a_name_stays_text_in_chat(ada, bo, hook, start, wait, name):
    hook.subscribe(ada)
    ok(bo.request("PATCH", "/me", {"name": name}))
    match = start()
    wait(70)
    body = hook.posts[0].json
    title, line, link = body["content"].splitlines()
    assert body["text"] == body["content"]
    assert body["allowed_mentions"] == {"parse": []}
    assert title == "Your turn in Abandon All Artichokes"
    assert link == f"https://cards.example/m/{match['id']}"
    assert not set(line[:-1]) & set("@#<>&*_~`|[]:/.")
    assert normalize("NFKC", line) == f"For Ada, playing with {name}."
    assert body["match"]["players"][1]["name"] == name


def test_a_webhook_unsubscribes_itself_with_one_post(api, ada, hook, start, wait):
    hook.subscribe(ada)
    start()
    wait(70)
    assert api.http.post(hook.posts[0].json["unsubscribe_url"]).status_code == 204
    assert subscriptions(ada) == []
