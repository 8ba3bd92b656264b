"""A sentence for a player, which the service puts into their language."""


class Words:
    """English with %(name)s parameters. Each is a number, more Words, or a list of Words."""

    def __init__(self, text: str, **params: "int | Words | list[Words]") -> None:
        self.text, self.params = text, params


def percent(chance: float) -> Words:
    """Never 0% or 100% for what is not certain."""
    whole = round(100 * chance)
    number = min(max(whole, 1), 99) if 1e-9 < chance < 1 - 1e-9 else whole
    return Words("%(number)s%%", number=number)
