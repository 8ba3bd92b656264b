"""The rules by which a bot's owner has it answer challenges."""

from dataclasses import dataclass

from games.contract import Json

ANYONE, PEOPLE, PROGRAMS, NOBODY = KINDS = ("anyone", "people", "programs", "nobody")
MOST_MATCHES = 20


@dataclass(frozen=True)
class Terms:
    challengers: tuple[str, ...] = (ANYONE,)  # some of KINDS, and players' ids
    games: tuple[str, ...] = ()  # none means any
    min_turn_seconds: int | None = None
    max_turn_seconds: int | None = None
    rated: bool | None = None
    most_matches: int = MOST_MATCHES

    def objection(self, match: Json, playing: int) -> str | None:
        """Why to decline, if there is a reason. `playing` counts the matches under way."""
        challenger, clock = match["challenge"]["challenger"], match["turn_seconds"]
        if not challenger:
            return "its challenger has gone"
        kind = PROGRAMS if challenger["program"] else PEOPLE
        if not {ANYONE, kind, challenger["id"]}.intersection(self.challengers):
            return "its challenger is not among those accepted"
        if self.games and match["game"] not in self.games:
            return f"it is {match['game']}"
        if clock and clock < (self.min_turn_seconds or 0):
            return "its clock is too short"
        if self.max_turn_seconds and (clock is None or clock > self.max_turn_seconds):
            return "its clock is too long"
        if self.rated not in (None, match["rated"]):
            return "it is rated" if match["rated"] else "it is friendly"
        if playing >= self.most_matches:
            return "too many matches are under way"
        return None
