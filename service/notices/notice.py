"""What every channel is given, and how it says that it failed."""

from dataclasses import dataclass

from games.contract import Json, Seat


@dataclass(frozen=True)
class Notice:
    id: str  # the same at every try
    kind: str
    view: Json  # the reader's, without the cards
    url: str
    unsubscribe_page: str
    unsubscribe_url: str  # takes a POST
    move_by: float | None  # or the reader may lose their seat
    offered_by: list[Seat]  # a rematch
    challenge: Json | None = None  # see `challenges.details`


class Undelivered(Exception):
    """Worth another try. The message goes to the log, so it holds no address."""

    def __init__(self, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.wait = wait  # the seconds for which the receiver asks to be left alone


class Refused(Undelivered):
    """Another try would fail too."""


class Gone(Refused):
    """The receiver wants no more notices."""
