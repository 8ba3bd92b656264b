"""How far a player has come. It all follows from the directory, and so from the logs."""

from datetime import date, timedelta
from typing import NamedTuple

from bots.catalog import KITS
from games.contract import Json
from projections import directory
from service.learning import calendar
from service.store.potager import Potager


class Try(NamedTuple):
    match: str
    solved: bool
    on_the_day: bool


class Tries(NamedTuple):
    first: dict[date, Try]  # for each day, the try that ended first, which is the one that counts
    going_on: dict[date, str]  # the match of a try that has not ended

    @property
    def streak(self) -> int:
        """Days in a row solved on the day, up to today or, if that is untried, to yesterday."""
        last = calendar.today() - timedelta(calendar.today() not in self.first)
        days = 0
        while (each := self.first.get(last - timedelta(days))) and each.solved and each.on_the_day:
            days += 1
        return days


def tries(app: Potager, player: str | None, game: str) -> Tries:
    found = Tries({}, {})
    # Latest first, so that an earlier try takes a later one's place.
    for row in app.directory.rows(directory.puzzles(player, game)) if player else ():
        match, day = row.summary, row.summary["origin"]["day"]
        if match["places"]:
            solved = row.seat_of(player or "") in match["winners"]
            on_the_day = match["updated_at"].startswith(day)
            found.first[date.fromisoformat(day)] = Try(match["id"], solved, on_the_day)
        else:
            found.going_on[date.fromisoformat(day)] = match["id"]
    return found


def against_bots(app: Potager, player: str, game: str) -> list[Json]:
    """For each level, the player's matches with no other person in which such a bot sat."""

    def count(level: str, won: bool) -> int:
        return app.directory.size(directory.against_bots(player, game, level, won=won))

    return [
        {
            "level": level,
            "wins": (wins := count(level, True)),
            "matches": wins + count(level, False),
        }
        for level in KITS[game].levels
    ]


def of_player(app: Potager, player: str) -> Json:
    """The part of a profile that lone play makes."""
    bots = [{"game": game} | each for game in KITS for each in against_bots(app, player, game)]
    puzzles = []
    for game in KITS:
        if (found := tries(app, player, game)).first:
            solved = sum(each.solved for each in found.first.values())
            figures = {"tried": len(found.first), "solved": solved, "streak": found.streak}
            puzzles.append({"game": game} | figures)
    return {"bots": [each for each in bots if each["matches"]], "puzzles": puzzles}


def is_new(app: Potager, player: str | None, game: str) -> bool:
    """Whether the player has yet to finish a match of this game, a lesson or any other."""
    return not player or not app.directory.size(directory.finished(player, game))
