"""The words of a match's preview."""

from babel.lists import format_list

from games.catalog import GAMES
from games.contract import Json
from games.match import OPEN, PLAYING
from service.previews.drawing import winners
from service.validation.language import translate, translate_plural


class Wording:
    """Of a spectator's view that has its players' names."""

    def __init__(self, view: Json, language: str, *, is_moment: bool) -> None:
        self._view, self._language, self._is_moment = view, language, is_moment
        self._imported = (view["origin"] or {}).get("kind") == "import"
        self._seated = [seat for seat, sitter in enumerate(view["players"]) if sitter["taken"]]

    def title(self) -> str:
        view, language = self._view, self._language
        game, who = translate(GAMES[view["game"]].title, language), self._names(self._seated)
        if self._is_moment:
            if self._imported or not who:
                return translate("A moment in %(game)s", language, game=game)
            return translate("A moment in %(game)s with %(who)s", language, game=game, who=who)
        if self._imported:
            return translate("A record of %(game)s", language, game=game)
        if view["status"] == OPEN:
            if not who:
                return translate("Come and play %(game)s", language, game=game)
            return translate("Come and play %(game)s with %(who)s", language, game=game, who=who)
        if view["status"] == PLAYING:
            return translate("Watch %(who)s play %(game)s", language, game=game, who=who)
        if won := self._names(winners(view)):
            return translate("%(who)s won at %(game)s", language, game=game, who=won)
        if view["places"]:
            return translate("A draw at %(game)s", language, game=game)
        return translate("An abandoned match of %(game)s", language, game=game)

    def description(self) -> str:
        view, language = self._view, self._language
        if view["status"] == OPEN and not self._is_moment:
            return translate_plural(
                "%(count)s seat is free. No account needed.",
                "%(count)s seats are free. No account needed.",
                len(view["players"]) - len(self._seated),
                language,
            )
        if not view["table"]:
            return translate("No cards have been dealt.", language)
        scores = " · ".join(f"{self._name(seat)} {view['scores'][seat]}" for seat in self._seated)
        if view["status"] == PLAYING:
            round = view["round"]
            return translate("Round %(round)s: %(scores)s", language, round=round, scores=scores)
        return translate("Final score: %(scores)s", language, scores=scores)

    def _names(self, seats: list[int]) -> str:
        names = [self._name(seat) for seat in seats]
        return format_list(names, locale=self._language.replace("-", "_"))

    def _name(self, seat: int) -> str:
        """Nobody has checked who played in an imported record, so its seats go by their animals."""
        sitter, language = self._view["players"][seat], self._language
        if self._imported:
            return _animal(seat, language)
        if sitter["bot"]:
            return translate("%(animal)s (bot)", language, animal=_animal(seat, language))
        name = sitter["name"] or translate("Anonymous", language)
        if "number" in sitter:
            name = f"#{sitter['number']} {name}"
        return translate("%(name)s (program)", language, name=name) if sitter["program"] else name


def _animal(seat: int, language: str) -> str:
    """As the table names a bot."""
    animals = (
        translate("Rabbit", language),
        translate("Fox", language),
        translate("Frog", language),
        translate("Wren", language),
    )
    return animals[seat] if seat < len(animals) else f"{animals[seat % len(animals)]} {seat + 1}"
