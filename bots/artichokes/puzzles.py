"""The daily puzzle: one way of playing this turn is clearly best, and it is not the obvious one."""

from functools import partial
from math import log

from bots.artichokes import gardening
from bots.artichokes.counting import sketch_of
from bots.artichokes.easy import COMPOSTERS
from bots.artichokes.holding import Holding, bag, listed
from bots.artichokes.sketch import END, Move, Sketch
from bots.artichokes.solving import EQUAL, NO_RIVAL, REACH_A_RIVAL, Solver, own_moves
from bots.contract import Decision, decision_before
from bots.puzzles import Puzzle, Puzzles
from games.artichokes.table import ARTICHOKE, CARROT, COPIES, PEAS, ArtichokesTable
from games.commands import Plan
from games.contract import Action, Json, Seat
from games.piles import Card
from projections.scripting import rehearse

LEAST_CHANCE = 0.5  # of the best line
MARGIN = 0.2  # by which it beats the obvious line, and every line that lacks one of its cards


class WinThisTurn(Puzzles):
    def search(self, seed: str, level: int) -> Puzzle | None:
        for table, script in gardening.moments(seed):
            if _can_be_counted(table) and _difficulty(_at_a_glance(table)):
                plan = Plan("artichokes", ["open"] * 2, script=script)
                history, seat = rehearse(plan), table.turn
                start = decision_before(history.seq + 1, seat, history.seen_by(seat))
                if difficulty := _difficulty(sketch_of(start)[0]):
                    return Puzzle(plan, seat, difficulty)
        return None

    def clues(self, start: Decision) -> Json:
        sketch, _ = sketch_of(start)
        me = sketch.me
        certain = Solver().best(sketch) > 1 - EQUAL
        return {"certain": certain, "top": list(me.top), "deck": listed(me.pool)}

    def is_over(self, table: ArtichokesTable, moves: list[Action]) -> bool:
        return bool(moves[-1]["type"] == "end_turn")

    def is_right(self, decision: Decision, action: Action) -> bool:
        sketch, moves = sketch_of(decision)
        return moves[decision.actions.index(action)] in Solver().best_moves(sketch)

    def solution(self, start: Decision) -> Json:
        solver, (sketch, _) = Solver(), sketch_of(start)
        line = solver.line(sketch)
        assert line
        drawn = line[-1][0].me.redrawn()
        return {
            "line": [_action(move, rival=1 - start.seat) for _, move in line],
            "chance": solver.best(sketch),
            "obvious_chance": Solver(_obvious).best(sketch),
            "draw": {"sure": listed(drawn.hand), "more": drawn.blind, "from": listed(drawn.pool)},
        }


def _can_be_counted(table: ArtichokesTable) -> bool:
    """Whether nothing is played yet, and nothing can be that depends on the rival's cards."""
    within_reach = table.hands[table.turn] + table.garden * (table.phase == "harvest")
    has_stock = len(table.garden_deck) >= 2 * COPIES  # for all the peas
    return not table.played and has_stock and not REACH_A_RIVAL.intersection(within_reach)


def _at_a_glance(table: ArtichokesTable) -> Sketch:
    """The turn as its seat sees it, unless it remembers putting a card on its deck."""
    hand, deck, discard = (
        bag(piles[table.turn]) for piles in (table.hands, table.decks, table.discards)
    )
    step = "harvest" if table.phase == "harvest" else "first"
    return Sketch(step, Holding(hand, (), deck, discard, 0), NO_RIVAL, bag(table.garden), True)


def _difficulty(sketch: Sketch) -> float | None:
    """How unlikely the best line is to be found by luck. None if this is no puzzle."""
    solver = Solver()
    best = solver.best(sketch)
    if best < LEAST_CHANCE or Solver(_obvious).best(sketch) > best - MARGIN:
        return None
    line = solver.line(sketch) or []
    cards = {move[0] for _, move in line} - {"harvest", END[0]}
    if not cards or PEAS in cards:
        return None
    if any(Solver(partial(_without, card)).best(sketch) > best - MARGIN for card in cards):
        return None
    return sum(1 + log(len(own_moves(now)) / len(solver.best_moves(now))) for now, _ in line)


def _without(card: Card, sketch: Sketch) -> list[Move]:
    return [move for move in own_moves(sketch) if move[0] != card]


def _obvious(sketch: Sketch) -> list[Move]:
    """Take and play what composts, a carrot first, and then play the rest."""

    def appeal(move: Move) -> int:
        verb, card, _ = move
        if verb == "harvest":
            return card in COMPOSTERS
        if move == END or card == ARTICHOKE:
            return 0 if move == END else -1
        return 1 + (verb in COMPOSTERS) + (verb == CARROT)

    moves = own_moves(sketch)
    return [move for move in moves if appeal(move) == max(map(appeal, moves))]


def _action(move: Move, rival: Seat) -> Action:
    verb, card, _ = move
    if verb in ("harvest", END[0]):
        return {"type": verb} | ({"card": card} if card else {})
    more = {"pick": card} if card else {"target": rival} if verb == "onion" else {}
    return {"type": "play", "card": verb} | more
