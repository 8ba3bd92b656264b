"""A preview, read as a chat app reads it."""

import struct
from html.parser import HTMLParser


class _Tags(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = {}

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name = given.get("property") or given.get("name") or ""
        if tag == "meta" and name.startswith(("og:", "twitter:")):
            self.found[name] = given["content"]


def tags(http, match, query="", **headers):
    page, parser = http.get(f"/m/{match['id']}{query}", headers=headers), _Tags()
    assert page.status_code == 200
    parser.feed(page.text)
    return parser.found


def size_of(png):
    assert png.startswith(b"\x89PNG\r\n\x1a\n")
    return struct.unpack(">II", png[16:24])
