"""What every channel is given, and how it says that it failed."""

from dataclasses import dataclass

from games.contract import Json

YOUR_TURN, TIME_IS_SHORT, MATCH_OVER = KINDS = ("your_turn", "time_is_short", "match_over")


@dataclass(frozen=True)
class Notice:
    id: str  # the same at every try
    kind: str
    view: Json  # the reader's, without the cards
    url: str
    unsubscribe_page: str
    unsubscribe_url: str  # takes a POST


class Undelivered(Exception):
    """Worth another try. The message goes to the log, so it holds no address."""


class Refused(Undelivered):
    """Another try would fail too."""


class Gone(Refused):
    """The receiver wants no more notices."""
