"""What every template can use: the reader, the language, the theme and the slots."""

from functools import cache
from pathlib import Path
from typing import Any

from flask import Blueprint, request

from service.api.addressing import named_site
from service.api.context import potager, visitor
from service.validation import language
from service.web.default_names import friendly_name

THEMES = ("light", "dark")
SLOTS = Path(__file__).parent / "templates" / "slots"

blueprint = Blueprint("layout", __name__, template_folder="templates")
blueprint.add_app_template_global(named_site)


@blueprint.app_template_global("_")
def translated(text: str, /, **params: Any) -> str:
    return language.translate(text, language.current(), **params)


@blueprint.app_template_global()
def ngettext(singular: str, plural: str, count: int, **params: Any) -> str:
    return language.translate_plural(singular, plural, count, language.current(), **params)


@blueprint.app_template_global()
@cache
def slot(name: str) -> list[str]:
    """The templates that add themselves to one place in a page."""
    return sorted(f"slots/{name}/{path.name}" for path in SLOTS.glob(f"{name}/*.html"))


@blueprint.app_template_global()
def site() -> dict[str, str]:
    settings = potager().settings
    return {"name": settings.site_name, "contact": settings.contact}


@blueprint.app_template_global()
def reader(anonymous: bool) -> dict[str, Any]:
    player = None if anonymous else visitor()
    lang, theme = language.current(), request.cookies.get("theme")
    name = potager().players.names([player]).get(player or "")
    return {
        "name": name or friendly_name(lang),
        "known": player is not None,
        "language": lang,
        "theme": theme if theme in THEMES else "auto",
    }
