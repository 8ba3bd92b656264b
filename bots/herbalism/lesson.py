"""A guided first round. The words that go with it are in the board's lesson.js."""

from games.commands import Plan
from games.contract import Action, Seat
from games.script import Script, step

YOU, FOX, FROG = range(3)


def _appeal(pair: str, target: Seat) -> Action:
    return {"type": "appeal", "pair": pair, "target": target}


def _give(colour: str) -> Action:
    return {"type": "give", "colour": colour}


_MOVES = [
    step(YOU, _appeal("yellow-green", FOX)),
    step(FOX, _give("yellow")),
    step(FOX, _appeal("red-blue", YOU)),
    step(YOU, _give("blue")),
    step(FROG, _appeal("green-blue", FOX)),
    step(FOX, _give("green")),
    step(YOU, _appeal("green-blue", FROG)),
    step(FROG, _give("green")),
    step(FOX, _appeal("green-blue", FROG)),
    step(FROG, _give("blue")),
    step(FROG, _appeal("yellow-green", FOX)),  # Fox has neither, so the last green is in the cure
    step(YOU, {"type": "cure", "pair": "green-blue"}),
    step(FOX, {"type": "pass"}),
    step(FROG, {"type": "pass"}),
]

LESSON = Plan(
    "herbalism",
    ["me", "bot:gentle", "bot:gentle"],
    # With the notebook, the table would make the deduction for the learner.
    {"actions": ["appeal"], "notebook": False, "target_score": 1},
    position={
        "turn": YOU,
        "hands": [
            ["blue", "red", "red", "yellow"],
            ["blue", "green", "yellow", "yellow"],
            ["blue", "blue", "green", "green"],
        ],
        "cure": ["blue", "green"],
    },
    script=Script(scores=[0, 0, 0], starter=YOU, playoff=[], deal=[], moves=_MOVES, past=0),
)
