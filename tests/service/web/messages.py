"""Every sentence that a reader can be shown, found in the source."""

import ast
import json
import re
import tomllib
from pathlib import Path

from babel.messages.pofile import read_po
from jinja2 import Environment
from jinja2.ext import extract_from_ast

from games.catalog import GAMES
from service.web.assets import MESSAGE, PLURAL_MESSAGE

ROOT = Path(__file__).parents[3]
PACKAGES = ("games", "tournaments", "events", "projections", "bots", "service", "workers")
# The functions that take a message, and its place among their arguments.
CALLS = {"_": 0, "translate": 0, "require": 1, "Refusal": 0, "Problem": 2, "invalid": 1}
CALLS |= {"Reason": 0, "unreadable": 2, "_unreadable": 0, "_unsound": 0, "not_offered": 0}
CALLS |= {"Words": 0}


def sources(*suffixes):
    paths = (path for package in PACKAGES for path in (ROOT / package).rglob("*"))
    return sorted(path for path in paths if path.suffix in suffixes)


def game_of(path):
    """The game in whose folders a file lies, if any."""
    return next((part for part in path.relative_to(ROOT).parts if part in GAMES), None)


def _in_python(source):
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call):
            place = CALLS.get(ast.unparse(call.func).rpartition(".")[2], len(call.args))
            yield from (a.value for a in call.args[place : place + 1] if type(a) is ast.Constant)


def _in_template(source):
    for _, name, texts in extract_from_ast(Environment().parse(source), ["_", "ngettext"], False):
        if texts:
            yield texts[:2] if name == "ngettext" else texts[0]


def _in_script(source):
    yield from map(json.loads, MESSAGE.findall(source))
    yield from (tuple(map(json.loads, forms)) for forms in PLURAL_MESSAGE.findall(source))


def _in_about(source):
    return (text for key, text in tomllib.loads(source).items() if key in ("tagline", "genre"))


FINDERS = {
    ".py": _in_python,
    ".html": _in_template,
    ".txt": _in_template,
    ".js": _in_script,
    ".toml": _in_about,
}


def messages():
    """Each message, as a text or as its singular and plural, with each file that holds it."""
    for path in sources(*FINDERS):
        for message in FINDERS[path.suffix](path.read_text("utf-8")):
            yield message, path


def translations_in(path):
    with path.open("rb") as file:
        return {message.id: message.string for message in read_po(file) if message.id}


def parameters(texts):
    return set(re.findall(r"%\(\w+\)s", "".join(texts)))
