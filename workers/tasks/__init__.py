"""The work that outbox markers stand for, one module a kind.

A task reads the store and does what is due now, so running it twice, or two at once, is harmless.
"""

from collections.abc import Callable
from typing import NamedTuple

from events.outbox import Marker
from service.ops.queues import BOTS, NOTICES, QUICK, SLOW
from service.store.deliveries import LOCK_SECONDS
from service.store.potager import Potager
from workers.tasks import (
    bot,
    clock,
    confirmation_mail,
    directory,
    expiry,
    hint,
    lapse,
    notice,
    notice_delivery,
    open_tables,
    pack,
    preview,
    puzzle_preview,
    puzzles,
    rating,
    recovery_mail,
    rematch,
    removal,
    review,
    tally,
    tournament,
    tournament_result,
    verdict,
)


class Task(NamedTuple):
    run: Callable[[Potager, Marker], float | None]  # may return a time to be run again
    queue: str
    lease_seconds: int  # after which a run that has not finished counts as lost


TASKS = {
    "bot": Task(bot.run, BOTS, 5),
    "hint": Task(hint.run, BOTS, 5),
    "verdict": Task(verdict.run, BOTS, 5),
    "tally": Task(tally.run, QUICK, 5),
    "clock": Task(clock.run, QUICK, 5),
    "lapse": Task(lapse.run, QUICK, 5),
    "directory": Task(directory.run, QUICK, 5),
    "rematch": Task(rematch.run, QUICK, 5),
    "tournament_result": Task(tournament_result.run, QUICK, 5),
    "tournament": Task(tournament.run, SLOW, 15),
    "notice": Task(notice.run, NOTICES, 10),
    "notice_delivery": Task(notice_delivery.run, NOTICES, LOCK_SECONDS),
    "confirmation_mail": Task(confirmation_mail.run, NOTICES, LOCK_SECONDS),
    "recovery_mail": Task(recovery_mail.run, NOTICES, LOCK_SECONDS),
    "rating": Task(rating.run, SLOW, 60),
    "puzzles": Task(puzzles.run, SLOW, 30),
    "puzzle_preview": Task(puzzle_preview.run, SLOW, 30),
    "review": Task(review.run, SLOW, 30),
    "preview": Task(preview.run, SLOW, 10),
    "expiry": Task(expiry.run, SLOW, 10),
    "open_tables": Task(open_tables.run, SLOW, 30),
    "removal": Task(removal.run, SLOW, 60),
    "pack": Task(pack.run, SLOW, 60),
}
LEASE_SECONDS = {kind: task.lease_seconds for kind, task in TASKS.items()}
