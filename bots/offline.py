"""A match in memory whose seats are asked just as a server would ask them."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from random import Random
from typing import Any

from bots.contract import Bot, Decision, Reader
from events.redaction import redact
from games import commands
from games.commands import Plan
from games.contract import Action, Json, Seat
from projections.offline import OfflineMatch


class Practice(OfflineMatch):
    """The same `seed` gives the same deals and, with the same bots, the same match."""

    def __init__(
        self,
        game: str,
        seats: int,
        seed: str,
        options: Json | None = None,
        position: Json | None = None,
        level: str = "guest",  # what each seat is told of its rivals
    ) -> None:
        plan = Plan(game, [f"bot:{level}"] * seats, options, position=position)
        super().__init__(plan, digest(f"deals {seed}"))
        self._randoms = [Random(digest(f"seat {seat} {seed}")) for seat in range(seats)]
        self._seen: list[list[Json]] = [[] for _ in range(seats)]
        self._readers: list[dict[type[Reader], Any]] = [{} for _ in range(seats)]

    @property
    def asked(self) -> Seat:
        return min(self.match.questions)

    def act(self, seat: Seat, action: Action) -> None:
        super().act(seat, action)
        if self.match.awaits_tally:
            self.run(commands.tally)
            for seen in self._seen:
                del seen[1:]

    def decision(self, seat: Seat) -> Decision:
        seen, match = self._seen[seat], self.match
        seen += [redact(entry, seat) for entry in self.history.entries[len(seen) :]]
        actions = match.game.legal(match.table, seat) if seat in match.questions else []
        return Decision(seat, list(seen), actions, self._randoms[seat], self._readers[seat])

    def decisions(self) -> Iterator[Decision]:
        """Until the match is over. Each must be answered with `act` before the next."""
        while not self.match.ended:
            yield self.decision(self.asked)

    def play(self, bots: Sequence[Bot]) -> list[Seat]:
        """Play to the end, and return the winners."""
        for decision in self.decisions():
            self.act(decision.seat, bots[decision.seat].choose(decision))
        return self.match.winners


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
