"""Handing on a link or a text."""

from playwright.sync_api import expect

from tests.service.web.browsing import button, open_table

DEVICE = """
window.handed = [];
const hand = (way) => async (what) => {
  if (window.refuses?.[way]) throw new DOMException("", refuses[way]);
  handed.push([way, JSON.parse(JSON.stringify(what))]);
};
navigator.share = hand("sheet");
navigator.clipboard.writeText = hand("clipboard");
"""
SHARE = """async ([message, refuses]) => {
  const script = document.querySelector("script[src$='pages/match.js']");
  const { share, shareLabel } = await import(new URL("../share.js", script.src));
  Object.assign(window, { refuses, handed: [] });
  await share(message);
  return [shareLabel(message), ...handed];
}"""


def test_sharing_tries_the_sheet_then_the_clipboard_then_a_dialog(visit, server):
    ada = server.api.player()
    match, page = ada.create("herbalism", ["me", "open", "open"]), visit(ada)
    page.add_init_script(DEVICE)
    button(open_table(page, match), "Share").click()
    button(page, "Copy link").click()
    url = f"{server.url}/m/{match['id']}#invite={match['invite']}"
    assert page.evaluate("handed") == [["sheet", {"url": url}], ["clipboard", url]]

    def share(message, **refuses):
        return page.evaluate(SHARE, [message, refuses])

    both, copied = {"text": "I won", "url": url}, ["clipboard", f"I won\n{url}"]
    assert share(both) == ["Share", ["sheet", both]]
    assert share(both, sheet="AbortError") == ["Share"]
    assert share(both, sheet="NotAllowedError") == ["Share", copied]
    page.evaluate("navigator.share = undefined")
    assert share({"url": url}) == ["Copy link", ["clipboard", url]]
    assert share({"text": "I won"}) == ["Copy", ["clipboard", "I won"]]
    expect(page.locator("dialog")).to_have_count(0)
    assert share(both, clipboard="NotAllowedError") == ["Copy"]
    expect(page.get_by_label("Text to copy")).to_have_value(copied[1])
