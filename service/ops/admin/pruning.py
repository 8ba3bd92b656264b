"""Choosing what may be pruned, and pruning it."""

from collections.abc import Iterator
from time import time

from events.entry import iso
from projections.directory import Row
from service.ops.admin import finding
from service.ops.admin.auditing import Actor, note
from service.people import accounts
from service.settings import CannotStart
from service.store.potager import Potager
from service.store.register import Account


def idle_players(app: Potager, days: int) -> list[Account]:
    """Those whom no match or tournament names, and who have not signed in a device for so long.

    The logs decide, not the directory, which may be out of date. The banned stay banned.
    """
    cutoff = _days_ago(days)
    old = [each for each in app.register.all() if each.signed_in_at <= cutoff]
    named = {player for id in set(app.log.matches()) for player in _players_in(app, id)}
    return [each for each in old if each.id not in named and _is_idle(app, each)]


def _players_in(app: Potager, id: str) -> set[str]:
    """Whoever opened the table, sat at it or was challenged to. It needs no game's code."""
    try:
        return set(_named_before_the_deal(app, id))
    except finding.DAMAGE:
        detail = f"The log of match {id} is damaged, so nobody can be known never to have sat."
        raise CannotStart(detail) from None


def _named_before_the_deal(app: Potager, id: str) -> Iterator[str]:
    for entry in app.log.after(id, 0):
        yield from entry.players
        if any(event["type"] == "round_began" for event in entry.events):
            return


def _is_idle(app: Potager, account: Account) -> bool:
    return not (account.is_banned or accounts.has_matches(app, account.id))


def prune_player(app: Potager, actor: Actor, chosen: Account) -> bool:
    """False if they have signed in or sat down since they were chosen."""
    if app.register.get(chosen.id) != chosen or not _is_idle(app, chosen):
        return False
    note(app, actor, "prune-player", chosen.id)
    accounts.delete(app, chosen.id)
    return True


def old_imports(app: Potager, days: int) -> list[tuple[str, Row]]:
    """Each with the time of its import or, where that is not known, of its match's end."""
    cutoff = _days_ago(days)
    dated = (
        (app.import_times.get(row.summary["id"]) or row.summary["updated_at"], row)
        for row in finding.census(app).rows
        if finding.is_import(row)
    )
    return sorted((each for each in dated if each[0] <= cutoff), key=lambda each: each[0])


def _days_ago(days: int) -> str:
    return iso(time() - days * 86400)
