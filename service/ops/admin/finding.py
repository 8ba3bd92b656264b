"""Finding players and matches from what the host types."""

import re
from typing import NamedTuple
from unicodedata import category, normalize

from events.redaction import SPECTATOR
from games.catalog import GAMES
from games.match import ABANDONED, FINISHED, IMPORT
from projections.directory import Row
from projections.history import replay
from projections.view import summary
from service.settings import CannotStart
from service.store.potager import Potager
from service.store.register import Account

# What reading or folding a damaged log may raise.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, AssertionError, OSError, EOFError)

_LINK = re.compile(r"/[mp]/(\w+)")  # to a match or a profile
_IGNORED = {"Mn", "Cf", "Cc", "Zs"}  # accents, unseen characters and spaces


def loosely(text: str) -> str:
    """The same whatever the case, width, accents and spaces."""
    letters = normalize("NFKD", normalize("NFKC", text).casefold())
    return normalize("NFC", "".join(each for each in letters if category(each) not in _IGNORED))


def id_in(typed: str) -> str:
    """An id, from itself or from a link."""
    text = loosely(typed)
    return link[1] if (link := _LINK.search(text)) else text


def search(app: Potager, typed: str) -> list[Account]:
    """The player with this id, or else those whose names hold this text, whole names first."""
    if account := app.register.get(id_in(typed)):
        return [account]
    wanted = loosely(typed)
    found = [each for each in app.register.all() if wanted in loosely(each.name)]
    return sorted(found, key=lambda each: loosely(each.name) != wanted)


def player(app: Potager, typed: str) -> Account:
    """By id, or by a whole name that only one player has."""
    if account := app.register.get(id_in(typed)):
        return account
    wanted = loosely(typed)
    named = [each for each in app.register.all() if loosely(each.name) == wanted]
    if len(named) > 1:
        ids = ", ".join(each.id for each in named)
        raise CannotStart(f"Several players have that name. Give one id: {ids}.")
    if not named:
        raise CannotStart("There is no such player.")
    return named[0]


class Census(NamedTuple):
    rows: list[Row]  # latest activity first
    damaged: list[str]  # the matches whose logs cannot be read


def census(app: Potager) -> Census:
    """Every match, whoever may see it."""
    ids, found = sorted(set(app.log.matches())), Census([], [])
    for id, row in zip(ids, app.directory.rows_of(ids), strict=True):
        # The directory lacks imports, and lags behind play that is not public.
        if not row or row.summary["status"] not in (FINISHED, ABANDONED):
            try:
                row = _row_from_log(app, id)
            except DAMAGE:
                found.damaged.append(id)
                continue
        if row and row.summary["game"] in GAMES:
            found.rows.append(row)
    found.rows.sort(key=lambda row: row.summary["updated_at"], reverse=True)
    return found


def _row_from_log(app: Potager, id: str) -> Row | None:
    if not (history := replay(app.log, id)):
        return None
    return Row(summary(id, history.known_to(SPECTATOR)), history.match.players)


def is_import(row: Row) -> bool:
    return bool(row.summary["origin"] and row.summary["origin"]["kind"] == IMPORT)
