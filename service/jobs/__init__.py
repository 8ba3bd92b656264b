"""Work that entries make due, one module a kind of outbox marker.

A job reads the log and does what is due now, so running it twice, or two at once, is harmless.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from events.drafting import Draft
from projections.history import History
from service.settings import Settings

if TYPE_CHECKING:
    from service.wiring import Potager

# Each queue has its own worker, so that a slow bot or mail server cannot hold up a tally.
QUICK, BOTS, SLOW = QUEUES = ("quick", "bots", "slow")


@dataclass(frozen=True)
class Job:
    # Given what follows "<kind>:" in the marker, if anything. Returns a time to be run again.
    run: Callable[["Potager", History, str], float | None]
    # Asked of every entry before it is appended: by when does it call for this job?
    due: Callable[[Draft, Settings], float | None] = lambda drafted, settings: None
    queue: str = QUICK
    lease: int = 5  # seconds after which a task that has not finished counts as lost
