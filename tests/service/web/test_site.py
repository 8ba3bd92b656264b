"""A site with a name of its own, for friends only."""

import pytest
from playwright.sync_api import expect

from service.notices import mail
from service.settings import CannotStart, Settings
from tests.service.web.browsing import button
from tests.service.web.fitting import is_uncovered, keep_picture, page_faults
from tests.support.organising import announce
from tests.support.processes import Server, potager
from tests.support.service import Service

SITE = {"site_name": "陳家 <Cards> & Tea", "contact": "Ask Mei <3 at mei@example.org"}
PHRASE = "green tea"
SMALL = {"width": 320, "height": 568}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with Server(folder, passphrase=PHRASE, web_processes=1, **SITE) as club:
        yield club
    assert PHRASE not in club.output.read_text()


def test_the_name_and_the_contact_are_text_on_pages_and_in_the_manifest(real_redis):
    service, name = Service(real_redis, **SITE), "陳家 &lt;Cards&gt; &amp; Tea"
    home = service.http.get("/").text
    assert f"<title>{name}</title>" in home
    assert 'Ask Mei &lt;3 at <a href="mailto:mei@example.org">' in home
    match = service.api.player().create("artichokes", ["me", "open"])
    assert f'"og:site_name" content="{name}"' in service.http.get(f"/m/{match['id']}").text
    assert service.http.get("/manifest.webmanifest").json()["name"] == SITE["site_name"]


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_mail_comes_from_the_site_and_ends_with_the_contact(language):
    for message in (
        mail.confirmation(Settings(**SITE), "ada@example.org", "/confirm#x", language),
        mail.recovery(Settings(**SITE), "ada@example.org", [("Ada", "/recover#x")], language),
    ):
        assert message["From"].addresses[0].display_name == SITE["site_name"]
        assert SITE["site_name"] in message["Subject"]
        assert message.get_content().strip().endswith(SITE["contact"])


@pytest.mark.parametrize("name", ["POTAGER_SITE_NAME", "POTAGER_CONTACT"])
@pytest.mark.parametrize("value", ["Club\nBcc: someone", "x" * 201])
def test_each_is_one_short_line(name, value):
    with pytest.raises(CannotStart, match="Use one line"):
        Settings.read({name: value})


@pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])
def test_a_page_asks_for_the_passphrase_and_then_does_what_was_asked(visit, club, locale):
    page = visit(at=club, faults=True, viewport=SMALL, locale=locale)
    page.goto("/new/artichokes")
    page.locator("#name input").wait_for()
    assert page_faults(page) == []
    keep_picture(page, f"{locale}-site", full_page=True)
    page.locator("#plan .primary").click()
    field = page.locator("dialog [name=passphrase]")
    page.set_viewport_size({"width": 568, "height": 200})  # on its side, above a keyboard
    field.fill("black tea")
    field.press("Enter")
    assert is_uncovered(page.locator("dialog [role=alert]"))
    page.set_viewport_size(SMALL)
    expect(page.locator("dialog")).to_contain_text(SITE["contact"])
    assert page_faults(page) == []
    keep_picture(page, f"{locale}-door")
    field.fill("Green tea ")
    field.press("Enter")
    page.locator(".room").wait_for()
    assert page.title().endswith(SITE["site_name"])


def test_an_invite_needs_no_passphrase_and_a_public_table_does(visit, club):
    ada = club.api.player(passphrase=PHRASE)
    match = ada.create("herbalism", ["me", "open", "open"], visibility="public")
    page = visit(at=club, faults=True)
    page.goto(f"/m/{match['id']}")
    page.get_by_label("Your name").fill("Bo")
    page.keyboard.press("Enter")  # both the name's change and the form ask for a player
    button(page.locator("dialog"), "Close").click()
    expect(page.locator("#toast")).to_contain_text("It needs a passphrase.")
    button(page, "Take a seat").click()  # which a second dialog would cover
    expect(page.locator("dialog")).to_be_visible()
    event = announce(ada, visibility="private")
    page.goto(f"/t/{event['id']}#invite={event['invite']}")
    button(page, "Enter").click()
    expect(page.locator("#you")).to_contain_text("You are in.")


@pytest.mark.slow
def test_a_bot_comes_in_by_the_passphrase_or_an_invite(club, tmp_path):
    def bot(file, *flags, **settings):
        own = ("--url", club.url, "--token-file", tmp_path / file)
        return potager("bot", "easy", *own, *flags, **settings).stderr

    assert "Give it in POTAGER_PASSPHRASE" in bot("a", "--match", "none")
    assert "Playing as easy" in bot("a", "--match", "none", passphrase=PHRASE)
    ada = club.api.player(passphrase=PHRASE)
    plan = {"options": {"target_score": 1}}
    match = ada.create("herbalism", ["open", "bot:easy", "bot:easy"], **plan)
    assert "with scores" in bot("b", "--match", match["id"], "--invite", match["invite"])
