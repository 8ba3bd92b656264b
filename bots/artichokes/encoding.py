"""Artichokes as numbers, for learners: a fixed list of actions, and a vector for a decision."""

from itertools import combinations_with_replacement, product

from bots.artichokes.counting import Count
from bots.artichokes.holding import KINDS, bag
from games.artichokes.cards import CARDS
from games.artichokes.table import ARTICHOKE, ArtichokesTable, vegetables_in
from games.contract import Action, Json
from games.match import Match


def actions(seats: int, options: Json) -> list[Action]:
    vegetables = vegetables_in(options)
    cards, targets = sorted((ARTICHOKE, *vegetables)), range(1, seats)
    every: list[Action] = [{"type": "end_turn"}]
    every += [{"type": "harvest", "card": card} for card in vegetables]
    for card, kind in CARDS.items():
        play = {"type": "play", "card": card}
        if kind.aimed:
            every += [play | {"target": target} for target in targets]
        elif card in vegetables:
            every += [play | {"pick": pick} for pick in cards] if kind.picks else [play]
    every += [{"type": "peas", "keep": c, "target": t} for c, t in product(vegetables, targets)]
    every += [{"type": "leek", "take": take} for take in (True, False)]
    pairs = combinations_with_replacement(cards, 2)
    return every + [{"type": "pass_cards", "cards": list(pair)} for pair in pairs]


def observe(match: Match, count: Count) -> list[float]:
    table = match.table
    assert isinstance(table, ArtichokesTable)
    assert count.seat is not None
    width, kinds = len(KINDS), 1 + len(table.vegetables)  # a bag's bytes are its counts
    seen: list[float] = [table.turns, table.phase == "play", len(table.garden_deck)]
    for cards in (table.garden, table.compost, table.played, table.playing, table.revealed):
        seen += bag(cards).to_bytes(width, "little")[:kinds]
    for seat in table.clockwise(count.seat):
        held = count.holding(table, seat)
        seen += match.scores[seat], seat == table.turn, seat in table.passing
        seen += bool(table.playing) and seat == table.target, held.hand_size
        for pile in (held.hand, bag(held.top), held.pool, held.discard):
            seen += pile.to_bytes(width, "little")[:kinds]
    return seen
