"""The pages' colours, read from their style sheets, since the rasteriser has no CSS variables."""

import re

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")
# Of a themed colour's two values this takes the first, the light one.
COLOUR = re.compile(r"--([\w-]+):[^;#]*(#[0-9a-fA-F]+)")


def by_selector(css: str) -> dict[str, dict[str, str]]:
    """The colours that each selector gives to variables, as {":root": {"gold": "#ffcb4d"}}."""
    found: dict[str, dict[str, str]] = {}
    for selectors, declarations in RULE.findall(COMMENT.sub("", css)):
        for selector in selectors.split(","):
            found.setdefault(" ".join(selector.split()), {}).update(COLOUR.findall(declarations))
    return found
