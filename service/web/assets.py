"""Style sheets and scripts: compressed, cached for good, and already in the reader's language."""

import gzip
import json
import mimetypes
import posixpath
import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

from flask import Blueprint, Response, abort, request

from service.validation import language

WEB = Path(__file__).parent
STATIC = WEB / "static"
NOT_SERVED = (".ts", ".html", ".jinja", ".toml", ".po")

# A script's messages are replaced by their translations as it is served, so no catalog is sent.
_STRING = r'("(?:[^"\\]|\\.)*")'
MESSAGE = re.compile(rf"(?<![\w.])_\(\s*{_STRING}")
PLURAL_MESSAGE = re.compile(rf"(?<![\w.])ngettext\(\s*{_STRING},\s*{_STRING}")
IMPORT = re.compile(r'^import [^"]*"(\.[^"]+)";', re.MULTILINE)

blueprint = Blueprint("assets", __name__)


@cache
def _files() -> dict[str, bytes]:
    """By path under service/web/, so that a script's imports are the same on disk and served."""
    paths = sorted([*STATIC.rglob("*"), *WEB.glob("games/*/**/*")])
    served = [path for path in paths if path.is_file() and path.suffix not in NOT_SERVED]
    return {path.relative_to(WEB).as_posix(): path.read_bytes() for path in served}


def modules_in(folder: str) -> list[str]:
    """The names of the scripts in one folder of static/js/."""
    return [Path(name).stem for name in _files() if name.startswith(f"static/js/{folder}/")]


@blueprint.app_template_global()
def with_imports(scripts: Iterable[str]) -> list[str]:
    """The addresses of scripts and all their imports, which a browser finds only step by step."""
    names = [_path(name) for name in scripts]
    for name in names:
        names += [each for each in _imports(name) if each not in names]
    folder = _folder()
    return [folder + name for name in dict.fromkeys(names)]


@cache
def _imports(name: str) -> list[str]:
    found = IMPORT.findall(_files()[name].decode())
    return [posixpath.normpath(f"{posixpath.dirname(name)}/{each}") for each in found]


def translated_script(source: str, lang: str) -> str:
    translations = language.translations(lang)

    def literal(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    def message(found: re.Match[str]) -> str:
        return f"_({literal(translations.gettext(json.loads(found[1])))}"

    def plural_message(found: re.Match[str]) -> str:
        # The script then chooses as English does. A test holds each language to what that allows.
        singular, plural = map(json.loads, found.groups())
        one, many = (translations.ngettext(singular, plural, count) for count in (1, 2))
        return f"ngettext({literal(one)}, {literal(many)}"

    return PLURAL_MESSAGE.sub(plural_message, MESSAGE.sub(message, source))


@cache
def _content(name: str, lang: str) -> bytes:
    source = _files()[name]
    return translated_script(source.decode(), lang).encode() if name.endswith(".js") else source


def takes_gzip() -> bool:
    return request.accept_encodings["gzip"] > 0


@cache
def _compressed(name: str, lang: str) -> bytes:
    return gzip.compress(_content(name, lang), mtime=0)


@cache
def _version(lang: str) -> str:
    return sha256(b"".join(_content(name, lang) for name in _files())).hexdigest()[:10]


@blueprint.app_template_global()
def asset(name: str) -> str:
    """The address of a file, by its path under static/, or else as games/<id>/NAME."""
    return _folder() + _path(name)


def _path(name: str) -> str:
    return name if name.startswith("games/") else f"static/{name}"


def _folder() -> str:
    lang = language.current()
    return f"/assets/{_version(lang)}/{lang}/"


@blueprint.app_template_global()
@cache
def inline_script() -> str:
    """The one script that is inside the page. The policy allows it by its hash."""
    return (STATIC / "js" / "connection.js").read_text("utf-8")


@cache
def inline_script_hash() -> str:
    return f"sha256-{b64encode(sha256(inline_script().encode()).digest()).decode()}"


@blueprint.get("/assets/<version>/<lang>/<path:name>")
def serve(version: str, lang: str, name: str) -> Response:
    if lang not in language.LANGUAGES or name not in _files():
        abort(404)
    response = Response(_content(name, lang), mimetype=mimetypes.guess_type(name)[0])
    if takes_gzip():
        response.set_data(_compressed(name, lang))
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    current = version == _version(lang)
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if current else "no-store"
    return response
