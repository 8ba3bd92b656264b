"""English and Traditional Chinese."""

from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ENGLISH, CHINESE = LANGUAGES = ("en", "zh-Hant")
COOKIE = "lang"

_SERVICE = Path(__file__).parents[1]


def current() -> str:
    from flask import request  # here, so that the workers do without Flask

    if (chosen := request.cookies.get(COOKIE)) in LANGUAGES:
        return str(chosen)
    # By first subtag, because Werkzeug does not take zh-TW or zh-HK to zh-Hant.
    for tag, quality in request.accept_languages:
        language = {"en": ENGLISH, "zh": CHINESE}.get(tag.lower().partition("-")[0])
        if language and quality:
            return language
    return ENGLISH


def catalog_files(language: str) -> list[Path]:
    """The service's own, and then each game's."""
    locale = language.replace("-", "_")
    shared = sorted(_SERVICE.glob(f"locale/{locale}/*.po"))
    return shared + sorted(_SERVICE.glob(f"web/games/*/{locale}.po"))


@cache
def catalog(language: str) -> Catalog:
    merged = Catalog(locale=language.replace("-", "_"))
    for path in catalog_files(language):
        with path.open("rb") as file:
            for message in read_po(file):
                if message.id and message.id not in merged:
                    merged[message.id] = message
    return merged


@cache
def translations(language: str) -> GNUTranslations:
    compiled = BytesIO()
    write_mo(compiled, catalog(language))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def translate(text: str, language: str, /, **params: object) -> str:
    # gettext keeps the catalog's own header under the empty string.
    translated = text and translations(language).gettext(text)
    return translated % params if params else translated


def translate_plural(
    singular: str, plural: str, count: int, language: str, /, **params: object
) -> str:
    """The form that suits `count`, which is one of its parameters too."""
    return translations(language).ngettext(singular, plural, count) % {"count": count, **params}
