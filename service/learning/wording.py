"""A kit's words, in a player's language."""

from babel.lists import format_list

from bots.words import Words
from service.validation.language import translate


def said(words: int | Words | list[Words], language: str) -> str:
    if isinstance(words, int):
        return str(words)
    if isinstance(words, list):
        locale = language.replace("-", "_")
        return format_list([said(each, language) for each in words], locale=locale)
    params = {name: said(value, language) for name, value in words.params.items()}
    return translate(words.text, language, **params)
