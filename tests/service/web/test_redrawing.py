"""draw.js: a redraw keeps focus, typed text and scroll."""

import pytest
from playwright.sync_api import expect

from tests.service.web.browsing import PHONE, button, open_table, shows
from tests.service.web.positions import pharmacy, seated
from tests.support.api import ok

SETUP = """async () => {
  const script = document.querySelector('script[src$="masthead.js"]').src;
  for (const name of ['dom', 'draw']) {
    Object.assign(window, await import(new URL(`../${name}.js`, script)));
  }
  window.root = document.querySelector('main').appendChild(document.createElement('div'));
}"""
ROWS = """() => {
  window.state = {rows: ['a', 'b', 'c'], notice: false};
  const box = {style: {height: '40px', overflow: 'auto'}};
  mount(root, () => h('div', null,
    state.notice && h('div', null, 'News'),
    h('div', null, state.rows.map((key) => h('div.item', {key, id: key},
      h('input'), h('div.box', box, h('p', {style: {height: '400px'}}, key)))))));
}"""


@pytest.fixture
def page(visit):
    page = visit()
    page.goto("/leaderboards")
    page.evaluate(SETUP)
    return page


def test_a_row_keeps_its_focus_text_caret_and_scroll_however_its_list_changes(page):
    page.evaluate(ROWS)
    page.locator("#a input").fill("first")
    page.locator("#b input").fill("half typed")
    page.keyboard.press("ArrowLeft")
    page.evaluate("findAll('.box').forEach((box, index) => (box.scrollTop = 100 + index))")
    for rows, notice in [("xabc", True), ("cbax", False), ("bca", True), ("acyb", False)]:
        state = {"rows": list(rows), "notice": notice}
        page.evaluate("(next) => { state = next; redraw(); }", state)
        assert page.evaluate("findAll('.item').map((row) => row.id).join('')") == rows
        expect(page.locator("#b input")).to_be_focused()
        scrolled = [page.locator(f"#{key} .box").evaluate("box => box.scrollTop") for key in "abc"]
        assert scrolled == [100, 101, 102]
    page.keyboard.type("!")
    expect(page.locator("#b input")).to_have_value("half type!d")
    expect(page.locator("#a input")).to_have_value("first")


def test_a_field_is_written_only_when_its_description_changes(page):
    page.evaluate("window.value = 'old'; mount(root, () => h('input', {id: 'field', value}))")
    page.locator("#field").fill("typed")
    page.evaluate("redraw()")
    expect(page.locator("#field")).to_have_value("typed")
    page.evaluate("value = 'new'; redraw()")
    expect(page.locator("#field")).to_have_value("new")


def test_what_a_description_drops_is_removed_and_what_the_reader_opened_stays_open(page):
    page.evaluate("""() => {
      window.clicks = 0;
      window.props = {title: 'a', onclick: () => clicks++, style: {color: 'red'}};
      mount(root, () => h('details', props, h('summary', null, '<b>More</b>', 0, false)));
    }""")
    page.locator("summary").click()
    page.evaluate("props = null; redraw()")
    attributes = "[...root.firstChild.attributes].map(({name, value}) => [name, value])"
    assert dict(page.evaluate(attributes)) == {"style": "", "open": ""}
    expect(page.locator("summary")).to_have_text("<b>More</b>0")
    page.locator("summary").click()
    assert page.evaluate("clicks") == 1


def test_one_part_that_cannot_be_drawn_is_reported_and_the_others_are_drawn(visit):
    page = visit(errors=["Broken"])
    page.goto("/leaderboards")
    page.evaluate(SETUP)
    page.evaluate("""() => {
      mount(root, () => { throw new Error('Broken'); });
      mount(root.parentNode.appendChild(document.createElement('output')), () => 'Drawn');
    }""")
    expect(page.locator("output")).to_have_text("Drawn")


def test_changes_that_ask_for_a_redraw_soon_share_one(page):
    page.evaluate("window.drawn = 0; mount(root, () => String(++drawn))")
    assert page.evaluate("redrawSoon(); redrawSoon(); drawn") == 1
    assert page.evaluate("drawn") == 2
    page.evaluate("redrawSoon(); redraw()")
    assert page.evaluate("drawn") == 3


def long_match(server):
    match, *players = seated(server, "herbalism", pharmacy(), options={"target_score": 30})

    def move():
        (seat,) = players[0].view(match)["waiting_for"]
        return players[seat].act(match)["seq"]

    return match, players, move


def top_of(locator):
    return round(locator.bounding_box()["y"])


def test_a_reader_of_the_history_stays_at_their_line_as_moves_arrive(visit, server):
    match, _, move = long_match(server)
    for _ in range(25):
        move()
    page = open_table(visit(), match)
    page.locator("#history-panel").evaluate("panel => (panel.scrollTop = 300)")
    line = page.locator("#history-panel li").nth(8).element_handle()
    before = top_of(line), line.text_content()
    shows(page, move())
    assert abs(top_of(line) - before[0]) <= 1
    assert line.text_content() == before[1]


def test_chat_keeps_a_half_typed_message_and_the_line_being_read(visit, server):
    match, (ada, bo, _), move = long_match(server)

    def say(text):
        ok(bo.post(f"/matches/{match['id']}/chat", {"text": text}), 201)

    for number in range(20):
        say(f"Line {number}")
    page = open_table(visit(ada, viewport=PHONE), match)
    page.get_by_role("tab", name="Chat").click()
    page.get_by_label("Message").fill("Half a thou")
    expect(page.get_by_text("Line 19")).to_be_in_viewport()
    page.get_by_role("log").evaluate("log => log.scrollBy(0, -300)")
    line = page.get_by_text("Line 10")
    before = top_of(line) - top_of(page.get_by_role("log"))

    say("News")
    shows(page, move())
    expect(page.get_by_role("log")).to_contain_text("News")
    assert abs(top_of(line) - top_of(page.get_by_role("log")) - before) <= 1
    page.keyboard.type("ght")
    expect(page.get_by_label("Message")).to_have_value("Half a thought")
    expect(page.locator("#chat-tab .badge")).to_have_text("1")
    button(page, "New messages").click()
    expect(page.get_by_text("News", exact=True)).to_be_in_viewport()
    expect(page.locator("#chat-tab .badge, .to-end")).to_have_count(0)

    page.reload()
    expect(page.get_by_label("Message")).to_have_value("Half a thought")


def test_a_name_being_typed_outlasts_others_taking_seats(visit, server):
    match = server.api.player().create("herbalism", ["me", "open", "open", "open"])
    page = open_table(visit(), match, f"#invite={match['invite']}")
    page.get_by_label("Your name").fill("Char")
    shows(page, server.api.player("Bo").join(match)["seq"])
    page.keyboard.type("lie")
    expect(page.get_by_label("Your name")).to_have_value("Charlie")
