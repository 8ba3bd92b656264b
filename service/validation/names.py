"""Names that could be taken for a bot's, or for one another."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from service.validation.fields import NAME_LENGTH, UNSEEN
from service.validation.problems import invalid

# For a letter, those that look like it in either case: Cyrillic, Greek and Simplified Chinese.
_TWINS = {
    "a": "\u0430\u03b1\u0251",
    "b": "\u0432\u044c\u03b2",
    "c": "\u0441",
    "d": "\u0501",
    "e": "\u0435\u03b5",
    "h": "\u043d\u04bb\u03b7",
    "i": "l|\u0456\u04cf\u03b9\u0131\u01c0",
    "k": "\u043a\u03ba",
    "m": "\u043c\u03bc",
    "n": "\u03bd",
    "o": "\u043e\u03bf\u0585\u3007",
    "p": "\u0440\u03c1",
    "r": "\u0433",
    "s": "\u0455",
    "t": "\u0442\u03c4",
    "x": "\u0445\u03c7",
    "y": "\u0443\u03c5",
} | dict(zip("電腦簡單難溫", "电脑简单难温", strict=True))
_AS_LETTERS = {ord(twin): letter for letter, twins in _TWINS.items() for twin in twins}
# Small capitals, letters in discs and the like, which Unicode names but does not decompose.
_STYLED = re.compile(r"(?:LATIN|INDICATOR) .*?\b([A-Z])(?: WITH .*)?$")


def _plain(text: str) -> str:
    """Its letters and brackets, the same for all that looks alike."""
    kept = []
    for character in unicodedata.normalize("NFKD", UNSEEN.sub("", text)).casefold():
        styled = _STYLED.search(unicodedata.name(character, ""))
        letter = (styled[1].lower() if styled else character).translate(_AS_LETTERS)
        kind = unicodedata.category(letter)
        if letter.isalnum():
            kept.append(letter)
        elif kind in ("Ps", "Pe"):
            pair = "()" if letter in "()" else "[]"
            kept.append(pair[kind == "Pe"])
    return "".join(kept)


@lru_cache(4096)
def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, _plain(text)))


def _any_of(words: str) -> str:
    return "|".join(_letters(word).replace("o", "[o0]") for word in words.split())


# A test holds these to the words that pages, previews and notices use, in every language.
_LEVEL = _any_of("gentle easy normal hard 溫和 簡單 普通 困難")
_ANIMAL = _any_of("rabbit fox frog wren 兔子 狐狸 青蛙 山雀")
_BOT = _any_of("bot 電腦")
_TITLE = re.compile(rf"(({_LEVEL}|{_ANIMAL})({_BOT})|({_BOT})({_LEVEL}))\d*|ab[o0]t|電腦")
_PROGRAMS_MARK = re.compile(rf"\[a[i1]\]|^\(a[i1]\)|\(({_any_of('program 程式')})\)$")
_SAID_OF_SEATS = re.compile(
    rf"({_ANIMAL}|{_BOT})\d*|"
    + _any_of("you anonymous open-seat kept-seat 你 匿名玩家 空位 保留座位")
)
_ENGLISH_MARK, _CHINESE_MARK = _PLAYERS_MARKS = ("[Player] ", "[玩家] ")


@lru_cache(4096)
def _misleads(name: str, program: bool) -> bool:
    if name.startswith(_PLAYERS_MARKS):
        return False
    return bool(
        _TITLE.fullmatch(_letters(name)) or (not program and _PROGRAMS_MARK.search(_plain(name)))
    )


def check(name: str, *, program: bool) -> None:
    """A program is often named for its class, such as HardBot, so `shown` marks it instead."""
    if not program and _misleads(name, program):
        raise invalid("name", "That looks like the name of a bot or a program. Choose another.")


def shown(name: str, *, program: bool) -> str:
    """A name that was never checked, such as an old or an imported one, is marked if need be."""
    if not _misleads(name, program):
        return name
    mark = _CHINESE_MARK if re.search("電腦|程式", _letters(name)) else _ENGLISH_MARK
    return (mark + name)[:NAME_LENGTH].rstrip()


class Person(NamedTuple):
    name: str | None
    program: bool


def unclear(people: Mapping[int, Person]) -> list[int]:
    """Those whom a name alone does not single out: namesakes, and a "Fox" like the bot."""
    looks = {place: _look(person) for place, person in people.items()}
    counts = Counter(looks.values())
    return [
        place
        for place, (name, program) in people.items()
        if counts[looks[place]] > 1
        or (name and not program and _SAID_OF_SEATS.fullmatch(_letters(name)))
    ]


def _look(person: Person) -> Person:
    """Without a number in front, so that nobody can be named as another is shown: "#2 Ada"."""
    name = person.name
    return Person(name and (_letters(name).lstrip("0123456789") or name), person.program)
