"""Tournaments played in memory, with results by lot."""

from collections import Counter
from dataclasses import asdict, replace
from itertools import combinations
from random import Random

from tournaments import commands
from tournaments.tournament import SWISS, Created, Terms

TERMS = Terms("artichokes", SWISS, 2, 3, {}, 60, "unlisted", True, None)


class Played:
    """A tournament whose steps can be chained. Entrant "0" is the strongest."""

    def __init__(self, entrants, seed=0, **terms):
        created = Created(asdict(replace(TERMS, **terms)), "organiser", f"{seed:064x}")
        self.state, self.random = created.tournament(), Random(seed)
        for number in range(entrants):
            self.do(commands.join, str(number))

    def do(self, command, *arguments):
        for event in command(self.state, *arguments):
            event.apply(self.state)
        return self

    @property
    def tables(self):
        return self.state.rounds[-1].tables

    def begin(self):
        return self.do(commands.start).next_round()

    def next_round(self):
        self.do(commands.next_round)
        return self.do(commands.note_tables_set, [table.match for table in self.tables])

    def finish_round(self):
        for table in self.tables:
            form = [
                int(id) + self.random.gauss(0, len(self.state.entrants) / 2)
                for id in table.entrants
            ]
            places = [1 + sum(other < own for other in form) for own in form]
            self.do(commands.score, commands.Result(table.match, places))
        return self.next_round()

    def play_out(self):
        self.begin()
        while not self.state.has_ended:
            self.finish_round()
        return self

    def every_table(self):
        return [table.entrants for round in self.state.rounds for table in round.tables]

    def meetings(self):
        """How often each two met, those who never did included."""
        met = Counter(
            pair for table in self.every_table() for pair in combinations(sorted(table), 2)
        )
        return [met[pair] for pair in combinations(sorted(self.state.entrants), 2)]

    def byes(self):
        byes = Counter(id for round in self.state.rounds for id in round.byes)
        return [byes[id] for id in self.state.entrants]

    def first_turns(self):
        """Each entrant's, less their fair share."""
        over = dict.fromkeys(self.state.entrants, 0)
        for table in self.every_table():
            for id in table:
                over[id] += (id == table[0]) - 1 / len(table)
        return list(over.values())
