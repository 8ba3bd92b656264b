"""What the host can do to a match."""

from contextlib import suppress
from functools import partial
from time import time

from games import commands
from games.contract import Events
from games.match import IMPORT, PUZZLE, Match
from projections.history import History
from service.ops.admin.auditing import Actor, note
from service.ops.admin.finding import DAMAGE
from service.settings import CannotStart
from service.store.potager import Potager
from service.tournaments import running
from service.validation.problems import NoSuchMatch, NoSuchTournament
from tournaments import commands as tournament_commands

SECOND_SWEEP_SECONDS = 60  # by when any task that had loaded the match has ended


def end(app: Potager, actor: Actor, id: str) -> bool:
    """False if it was over already."""
    history = app.matches.load(id)
    if history.match.ended:
        return False
    note(app, actor, "end-match", id)
    app.matches.run(history, _halt)
    return True


def _halt(match: Match) -> Events:
    if match.ended:
        return
    if match.origin_kind == PUZZLE:  # its end shows the solution, so the try must count
        (solver,) = match.people
        yield from commands.judge(match, solver, solved=False)
    else:
        yield from commands.halt(match)


def remove(app: Potager, actor: Actor, id: str, action: str = "remove-match") -> None:
    """Delete the log, and all that was made from it. It need not be readable."""
    if not (id.isascii() and id.isalnum() and (app.log.has(id) or app.log.removed([id]))):
        raise NoSuchMatch()
    note(app, actor, action, id)
    if history := _readable(app, id):
        _release(app, history)
    app.directory.remove(id)  # first, so that no list names a match that cannot be opened
    app.log.remove(id, "removal", time() + SECOND_SWEEP_SECONDS)
    sweep(app, id)


def _readable(app: Potager, id: str) -> History | None:
    with suppress(NoSuchMatch, *DAMAGE):
        history = app.matches.load(id)
        return history if history.match.game_id else None
    return None


def _release(app: Potager, history: History) -> None:
    """Settle whatever only the log can tell of."""
    match = history.match
    if match.origin_kind == IMPORT:
        for player in filter(None, match.players):  # who stand for the record's names
            app.reports.forget(player)
            app.players.delete(player)
    elif tournament := match.tournament:
        with suppress(NoSuchTournament):
            running.report(app, app.matches.run(history, _halt))  # or its round would never end
            app.tournaments.run(tournament, partial(tournament_commands.erase, match=history.id))


def sweep(app: Potager, id: str) -> None:
    """Clear up after a log that has been removed.

    The outbox asks for this again, in case the command was cut short or a task was under way.
    """
    app.directory.remove(id)
    for board in (*app.ratings.values(), *app.ladders.values()):
        board.discount(id)
    app.chats.drop(id)
    app.rematches.drop(id)
    app.import_times.drop(id)


def erase_message(app: Potager, actor: Actor, id: str, number: int) -> None:
    app.matches.load(id)
    if not (message := app.chats.get(id, number)):
        raise CannotStart("There is no such message.")
    note(app, actor, "erase-message", id, f"message {number} of {message['player']}")
    app.chats.erase(id, number)
