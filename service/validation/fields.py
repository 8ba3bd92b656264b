"""Limits and fields that requests and records share."""

import re
import unicodedata
from datetime import date
from typing import Any

from marshmallow import ValidationError, fields, validate

from service.validation import shapes
from service.validation.problems import Reason

NAME_LENGTH = 64
LONGEST_TURN = 30 * 86400
VISIBILITIES = ("public", "unlisted", "private")

# Line breaks and controls, lone surrogates, and marks that reorder the text around a name.
_NOT_TEXT = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

# These draw nothing by themselves: format characters, spaces and combining marks; the rest of
# Unicode's Default_Ignorable_Code_Point, such as the Hangul fillers; and symbols that are a blank.
_UNSEEN_KINDS = {"Cf", "Zs", "Mn"}
UNSEEN = re.compile(
    r"[\u115f\u1160\u180f\u2065\u3164\uffa0\ufff0-\ufff8\U000e0000-\U000e0fff"
    r"\u2800\ufffc\U00013440-\U00013442\U0001d159]"
)


class Longest(validate.Length):
    """The most characters that a person may type."""

    def __init__(self, most: int) -> None:
        super().__init__(max=most)

    def __call__(self, value: Any) -> Any:
        try:
            return super().__call__(value)
        except ValidationError:
            too_long = Reason("That is too long. Use at most %(most)s characters.", most=self.max)
            raise ValidationError(too_long) from None


class Day(fields.Date):
    """Such as 2026-03-01, whatever its width and surrounding space."""

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> date:
        typed = shapes.plain(value) if isinstance(value, str) else value
        return super()._deserialize(typed, *args, **kwargs)


class StoredText(fields.String):
    """One line of a person's own text, in any script: trimmed, NFC, and otherwise as typed.

    This reads all that Potager has ever accepted, such as the names in a record.
    """

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        typed = super()._deserialize(value, *args, **kwargs)
        if len(typed) > shapes.LONGEST_TEXT:
            raise ValidationError(Reason("This is too long."))
        text = unicodedata.normalize("NFC", typed.replace("\ufeff", "")).strip()
        kinds = {unicodedata.category(character) for character in text}
        if kinds & _NOT_TEXT or _REORDERING & set(map(unicodedata.bidirectional, text)):
            raise ValidationError(Reason("Use one line of ordinary text."))
        if self._is_blank(text):
            raise ValidationError(Reason("This cannot be blank."))
        return text

    def _is_blank(self, text: str) -> bool:
        return set(map(unicodedata.category, text)) <= _UNSEEN_KINDS


class Text(StoredText):
    """What a person types now, which must show something."""

    def _is_blank(self, text: str) -> bool:
        return super()._is_blank(UNSEEN.sub("", text))
