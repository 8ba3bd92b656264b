"""A guided end of a round. The words that go with it are in the board's lesson.js."""

from games.artichokes.table import ARTICHOKE as A
from games.artichokes.table import BEET, BROCCOLI, CARROT, CORN, LEEK, ONION, PEAS, PEPPER, POTATO
from games.commands import Plan
from games.contract import Seat
from games.piles import Card
from games.script import Script, Step, draws_for, step

YOU, FOX = range(2)


def _harvest(seat: Seat, card: Card) -> Step:
    return step(seat, {"type": "harvest", "card": card})


def _end_turn(seat: Seat, *shuffled: Card) -> Step:
    return step(seat, {"type": "end_turn"}, draws_for(shuffled))


_ONION = step(YOU, {"type": "play", "card": ONION, "target": FOX})
_MOVES = [
    _harvest(YOU, CARROT),
    step(YOU, {"type": "play", "card": CARROT}),
    _end_turn(YOU, A, A, ONION, POTATO, CARROT, A, BROCCOLI, A, BROCCOLI),
    _harvest(FOX, LEEK),
    _end_turn(FOX),
    _harvest(YOU, ONION),
    _ONION,
    _ONION,
    step(YOU, {"type": "play", "card": POTATO}),
    _end_turn(YOU, CARROT, POTATO),
    _harvest(FOX, PEAS),
    _end_turn(FOX),
    _harvest(YOU, ONION),
    _ONION,
    _end_turn(YOU, BROCCOLI, CARROT, POTATO, BROCCOLI),
]

LESSON = Plan(
    "artichokes",
    ["me", "bot:easy"],
    position={
        "turn": YOU,
        "phase": "harvest",
        "garden": [CARROT, CORN, LEEK, PEAS, PEPPER],
        "garden_deck": [ONION, BEET, ONION, BROCCOLI, *[CORN, LEEK, PEAS, PEPPER, POTATO] * 3],
        "hands": [[A, A, A, A, BROCCOLI], [A, A, A, BEET, LEEK]],
        # The learner's deck is empty, so that they see all that they own.
        "decks": [[], [A, A, A, CORN, PEAS, A, A, PEPPER, LEEK, BEET]],
        "discards": [[A, A, BROCCOLI, CARROT, ONION, POTATO], [A, CORN]],
    },
    script=Script(scores=[0, 0], starter=YOU, playoff=[], deal=[], moves=_MOVES, past=0),
)
