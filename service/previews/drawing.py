"""A spectator's view as a picture. Only workers draw: it would hold up a web process."""

import tomllib
from functools import cache
from hashlib import sha256
from pathlib import Path

import orjson
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from games.contract import Json
from games.places import is_draw
from service.previews import colours

WEB = Path(__file__).parents[1] / "web"
# All that a template is given of a view, and so all that a picture can depend on.
DRAWN = ("game", "options", "status", "players", "scores", "places", "waiting_for", "table")


def draw(view: Json) -> bytes:
    """A PNG of 1200 by 630 pixels. The same view always gives the same bytes."""
    import resvg_py  # here, so that no web process loads it

    return resvg_py.svg_to_bytes(svg(view), skip_system_fonts=True)


def svg(view: Json) -> str:
    if view["seat"] is not None:
        raise ValueError("A picture is for anyone to see, so it takes a spectator's view.")
    game = view["game"]
    names = [f"{game}/preview.svg.jinja", "preview/table.svg.jinja"]
    return _templates(game).select_template(names).render(_drawn(view), winners=winners(view))


def fingerprint(view: Json) -> str:
    """Changes whenever the picture would. It is made of nothing secret, so it can be shown."""
    return sha256(orjson.dumps(_drawn(view), option=orjson.OPT_SORT_KEYS)).hexdigest()[:12]


def winners(view: Json) -> list[int]:
    """By place, since what a stand-in won on the cards does not count."""
    places = view["places"]
    if not places or is_draw(places):
        return []
    return [seat for seat, place in enumerate(places) if place == 1]


def _drawn(view: Json) -> Json:
    return {key: view[key] for key in DRAWN}


@cache
def _templates(game: str) -> Environment:
    """With the game's own art and colours."""
    sheets = ("static/css/base.css", "static/css/controls.css", f"games/{game}/theme.css")
    styles = colours.by_selector("".join(map(_read, sheets)))
    own = f'[data-game="{game}"]'
    theme = styles[":root"] | styles.get(own, {})
    templates = Environment(
        loader=FileSystemLoader([WEB / "templates", WEB / "games"]),
        autoescape=True,
        undefined=StrictUndefined,
    )
    templates.globals.update(
        game=game,
        fan=tomllib.loads(_read(f"games/{game}/about.toml")).get("fan", []),
        theme=theme,
        card_theme=lambda card: theme | styles.get(f'{own} [data-card="{card}"]', {}),
        seat_colour=lambda animal: styles[f'[data-seat="{animal}"]']["seat"],
    )
    return templates


def _read(name: str) -> str:
    """A game may leave out any of its files."""
    path = WEB / name
    return path.read_text("utf-8") if path.exists() else ""
