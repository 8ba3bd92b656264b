"""The names and messages that players have reported, until the host closes each report."""

from typing import NamedTuple

import orjson

from events import keys
from service.store.players import digest
from service.store.repository import Repository

OPEN_REPORTS = keys.shared("reports")


class Report(NamedTuple):
    """It copies the name and the text, since their writer may change or bury them."""

    at: str
    reporter: str
    player: str
    name: str
    note: str
    match: str | None = None
    message: int | None = None
    text: str | None = None

    @property
    def id(self) -> str:
        """The same when one player reports the same thing again."""
        what = f"{self.match} {self.message}" if self.message else self.name
        return digest(f"{self.reporter} {self.player} {what}")[:12]


class Reports(Repository):
    def add(self, report: Report) -> None:
        """A repeat leaves the first as it is."""
        with self._writing(OPEN_REPORTS) as redis:
            redis.hsetnx(OPEN_REPORTS, report.id, orjson.dumps(report._asdict()).decode())

    def all(self) -> list[Report]:
        """Oldest first."""
        stored = dict(self._redis.hscan_iter(OPEN_REPORTS, count=1000))
        reports = [Report(**orjson.loads(report)) for report in stored.values()]
        return sorted(reports, key=lambda report: report.at)

    def close(self, *ids: str) -> None:
        if ids:
            with self._writing(OPEN_REPORTS) as redis:
                redis.hdel(OPEN_REPORTS, *ids)

    def forget(self, player: str) -> None:
        """Remove the reports by and of a player."""
        self.close(*(each.id for each in self.all() if player in (each.reporter, each.player)))
