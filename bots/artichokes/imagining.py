"""Whole tables that agree with all that one seat has seen.

Counting settles nearly everything. What it cannot, chiefly the cards that two rivals passed
between them, is guessed, and the guesses are changed until nothing seen later contradicts them.
"""

from collections.abc import Iterator
from random import Random

from bots.artichokes.retelling import Clue, Retelling, clues_in
from bots.contract import Decision
from games.artichokes.cards import PASSED
from games.artichokes.table import ArtichokesTable

MOST_TRIES = 100_000  # only a history that no round could give takes so many
SETBACKS = 0.02  # how often a worse guess is kept, as the way out of a dead end


def imagine(decision: Decision) -> Iterator[ArtichokesTable]:
    seen, random = decision.match.table, decision.random
    assert isinstance(seen, ArtichokesTable)
    seen, clues = seen.copy(), list(clues_in(decision.history))
    story = _sound_story(seen, clues, random)
    while True:
        table = seen.copy()
        story.lay_out(table)
        table.passes = {s: sorted(random.sample(table.hands[s], PASSED)) for s in table.passes}
        yield table
        if story.guesses:
            kept = {slot: card for slot, card in story.guesses.items() if random.random() > 0.1}
            other = Retelling(seen, clues, kept, random)
            story = story if other.misses else other


def _sound_story(table: ArtichokesTable, clues: list[Clue], random: Random) -> Retelling:
    story = Retelling(table, clues, {}, random)
    for _ in range(MOST_TRIES):
        if not story.misses:
            return story
        moment, wanted = random.choice(story.misses)
        guesses = dict(story.guesses)
        slot = random.choice([slot for slot in guesses if slot[0] <= moment])
        if random.random() < 0.5:
            guesses[slot] = wanted
        else:
            del guesses[slot]
        other = Retelling(table, clues, guesses, random)
        if len(other.misses) <= len(story.misses) or random.random() < SETBACKS:
            story = other
    raise ValueError("No deal agrees with this history.")
