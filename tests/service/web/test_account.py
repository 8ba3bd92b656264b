import json

import pytest
from playwright.sync_api import expect

from tests.service.web.browsing import PHONE, api_of, assert_accessible, button, open_table
from tests.support.api import eventually, ok
from tests.support.processes import Server
from tests.support.receivers import Hook, Mailbox, PushKeys, links_in
from tests.support.tables import END_TURN, one_move_from_winning, seated


@pytest.fixture(scope="module")
def mailbox():
    with Mailbox() as mailbox:
        yield mailbox


@pytest.fixture(scope="module")
def mailing(tmp_path_factory, mailbox):
    settings = {"smtp_url": mailbox.url, "notice_delay": 0.1, "allow_private_addresses": True}
    with Server(tmp_path_factory.mktemp("mailing"), web_processes=1, **settings) as server:
        yield server


@pytest.fixture
def account(visit, mailing, mailbox):
    mailbox.mails.clear()

    def account(player=None, **options):
        page = visit(player, at=mailing, viewport=PHONE, **options)
        page.goto("/account")
        return page

    return account


def on_turn(player):
    match = player.create("herbalism", ["me", "open", "bot:easy"])
    player.player("Bo").join(match)
    return match


def test_a_second_device_is_added_and_signed_out(account, mailing):
    laptop, phone = account(), account(faults=True)
    laptop.clock.install()
    laptop.get_by_label("Your name").fill("<b>Ada</b>")
    button(laptop, "Set up notices and devices").click()
    button(laptop, "Add a device").click()
    expect(laptop.get_by_alt_text("The link as a QR code")).to_be_visible()
    link = laptop.get_by_label("Link", exact=True).input_value()

    phone.goto(link)
    assert_accessible(phone)
    button(phone, "Sign in here").click()
    expect(phone.get_by_label("Your name")).to_have_value("<b>Ada</b>")
    phone.goto(link)
    button(phone, "Sign in here").click()
    expect(phone.locator("#outcome")).to_contain_text("has been used")

    laptop.clock.fast_forward(5000)
    expect(laptop.locator("#devices li")).to_have_count(2)
    button(laptop, "Close").click()
    laptop.locator("#devices li", has_text="Added").get_by_role("button").click()
    expect(laptop.locator("#devices li")).to_have_count(1)
    assert api_of(phone, mailing).get("/me").status_code == 401


def test_mail_reaches_a_player_with_a_forgotten_tab_and_brings_them_back(account, mailing, mailbox):
    ada = mailing.api.player("陳小明")
    page = account(ada, locale="zh-TW")
    page.locator("#set-email input").fill("Ming@example.org ")
    button(page, "寄出確認連結").click()
    page.goto(links_in(mailbox.wait_for("請確認"))[0])
    expect(button(page, "確認")).to_be_visible()
    assert ok(ada.get("/me/email"))["address"] is None
    expect(page.get_by_label("寄信通知我")).to_be_checked()
    button(page, "確認").click()
    expect(page.locator("#outcome")).to_have_text("已確認 ming@example.org，之後的通知會寄到這裡。")
    page.locator("#outcome").evaluate("(line) => line.prepend('long.address'.repeat(6))")
    assert_accessible(page)

    match = ada.create("herbalism", ["me", "open", "bot:easy"])
    open_table(page, match)
    mailing.api.player("Bo").join(match)
    table, stop = links_in(mailbox.wait_for("輪到你了：本草"))
    assert table == page.url

    phone = account(locale="zh-HK")
    phone.locator("#recover input").fill("ming@example.org")
    button(phone, "寄出登入連結").click()
    phone.goto(links_in(mailbox.wait_for("找回"))[0])
    button(phone, "在這裡登入").click()
    phone.wait_for_url("/")
    assert api_of(phone, mailing).view(match)["seat"] == 0

    phone.goto(stop)
    button(phone, "取消訂閱").click()
    expect(phone.locator("#outcome")).to_contain_text("完成了")
    assert ok(ada.get("/me/subscriptions"))["subscriptions"] == []


def test_a_webhook_is_added_and_tuned_and_all_is_deleted(account, mailing):
    ada = mailing.api.player()
    page = account(ada, faults=True)
    with Hook() as hook:
        button(page, "Add a webhook").click()
        page.get_by_label("Webhook address").fill("discord")
        button(page, "Add").click()
        expect(page.get_by_role("alert")).to_contain_text("Use an https address")
        page.get_by_label("Webhook address").fill(hook.url)
        button(page, "Add").click()
    expect(page.get_by_label("Your turn")).to_be_checked()
    for kind in page.locator("#subscriptions").get_by_role("checkbox").all()[1:]:
        kind.uncheck()
    page.get_by_label("Language of these notices").select_option("zh-Hant")

    def saved():
        (held,) = ok(ada.get("/me/subscriptions"))["subscriptions"]
        return (held["kinds"], held["language"]) == (["your_turn"], "zh-Hant")

    eventually(saved)
    ok(ada.post("/me/subscriptions", {"channel": "email"}), 201)
    button(page, "Remove: Webhook").click()
    expect(page.locator("#subscriptions li")).to_have_count(1)
    expect(page.get_by_label("Match over")).to_be_checked()
    assert_accessible(page)
    button(page, "Delete my data").click()
    expect(button(page, "Not yet")).to_be_focused()
    page.keyboard.press("Enter")
    button(page, "Delete my data").click()
    button(page, "Delete for good").click()
    page.wait_for_url("/")
    assert ada.get("/me").status_code == 401
    expect(page.locator("#signed-out")).to_have_count(0)


def test_a_push_is_shown_by_the_service_worker(account, mailing):
    """The test stands in for the browser maker's push service, at both of its ends."""
    ada, keys = mailing.api.player(), PushKeys()
    page = account(ada, permissions=["notifications"])
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    with Hook() as hook:
        page.evaluate(
            """(made) => {
              PushManager.prototype.getSubscription = async () => null;
              PushManager.prototype.subscribe = async () => ({ toJSON: () => made });
            }""",
            {"endpoint": hook.url, "keys": keys.public},
        )
        button(page, "Notify this device").click()
        expect(page.locator("#subscriptions")).to_contain_text("Browser notifications")
        match = on_turn(ada)
        message = keys.read(eventually(lambda: hook.posts)[0])
    # Listing notifications while one is on its way can lose it, so first wait for it to be shown.
    (worker,) = page.context.service_workers
    worker.evaluate(
        """() => {
          const show = registration.showNotification.bind(registration);
          registration.showNotification = (...all) => show(...all).then(() => (self.shown = true));
        }"""
    )
    ours = next(each for each in registrations if each["scopeURL"] == f"{mailing.url}/")
    to = {"origin": mailing.url, "registrationId": ours["registrationId"]}
    devtools.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})
    eventually(lambda: worker.evaluate("self.shown"))
    shown = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
        .map(({ title, data }) => [title, data.path])"""
    assert eventually(lambda: page.evaluate(shown)) == [
        ["Your turn in Herbalism", f"/m/{match['id']}"]
    ]
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    # The browser drops its subscription and, as some do, says nothing of the old one or a new one.
    with Hook() as new:
        worker.evaluate(
            """(made) => {
              PushManager.prototype.getSubscription = async () => null;
              PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
                applicationServerKey && { toJSON: () => made };
              const event = new Event("pushsubscriptionchange");
              return new Promise((waitUntil) => dispatchEvent(Object.assign(event, { waitUntil })));
            }""",
            {"endpoint": new.url, "keys": keys.public},
        )
    assert [each["url"] for each in ok(ada.get("/me/subscriptions"))["subscriptions"]] == [new.url]


def test_a_table_says_that_its_end_was_seen_only_once_it_is_touched(visit, server):
    ada, bo = server.api.player("Ada"), server.api.player("Bo")
    match = seated([ada, bo], position=one_move_from_winning())
    page, reports = open_table(visit(bo), match), []
    page.on("request", lambda request: request.url.endswith("/seen") and reports.append(request))
    expect(button(page, "Notify me")).to_be_attached()
    ada.act(match, END_TURN)
    expect(page.locator("dialog[open]")).to_be_visible()
    assert reports == []
    with page.expect_response("**/seen") as answer:
        page.keyboard.press("Escape")
    assert answer.value.status == 204


def test_with_no_mail_server_the_page_offers_what_works(visit, server):
    page = visit(server.api.player())
    page.goto("/account")
    expect(page.locator("#channels button")).to_have_text(["Notify this device", "Add a webhook"])
    expect(page.get_by_label("Email address")).to_have_count(0)
