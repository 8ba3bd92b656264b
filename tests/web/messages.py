"""Every sentence that a reader can be shown, found in the source."""

import json
import re
from pathlib import Path

from babel.messages.extract import extract

from service.web.assets import MESSAGE

ROOT = Path(__file__).parents[2]
PACKAGES = ("games", "events", "projections", "bots", "service", "workers")
KEYWORDS = {"_": None, "translate": None, "require": (2,), "Problem": (3,), "invalid": (2,)}
METHODS = {".py": "python", ".html": "jinja2.ext:babel_extract", ".txt": "jinja2.ext:babel_extract"}


def sources(*suffixes):
    paths = (path for package in PACKAGES for path in (ROOT / package).rglob("*"))
    return sorted(path for path in paths if path.suffix in suffixes)


def messages():
    """Each message, with a file that holds it."""
    found = {}
    for path in sources(*METHODS):
        with path.open("rb") as file:
            extracted = extract(METHODS[path.suffix], file, KEYWORDS, options={"silent": "false"})
            found |= {message: path for _, message, _, _ in extracted}
    for path in sources(".js"):
        found |= {json.loads(text): path for text in MESSAGE.findall(path.read_text())}
    return {text: str(path.relative_to(ROOT)) for text, path in found.items()}


def parameters(text):
    return set(re.findall(r"%\(\w+\)s", text))
