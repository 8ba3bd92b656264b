"""What keeps a table quick to restyle."""

import re

import pytest

from service.web.assets import WEB

# After a `:has()`, a last part that names no tag, class, id or attribute.
ANYTHING = re.compile(r":has\(.*\)\S* .*(?<= )(\*|:(not|first|last|nth)[^ ]*(\(.*\))?)(,| \{)$")


@pytest.mark.parametrize("sheet", sorted(WEB.rglob("*.css")), ids=lambda path: path.name)
def test_no_rule_makes_chromium_restyle_the_whole_page_at_each_change(sheet):
    assert [line for line in sheet.read_text().splitlines() if ANYTHING.search(line)] == []


def test_such_a_rule_is_noticed():
    assert ANYTHING.search(".play:has(.replay) .notices > :not(#offline, .failure) {")
    assert ANYTHING.search("body:has(.side) nav > * {")
