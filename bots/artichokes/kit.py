"""All that Abandon All Artichokes offers beyond its rules."""

from bots.artichokes import encoding
from bots.artichokes.counting import Count
from bots.artichokes.easy import Easy
from bots.artichokes.gentle import Gentle
from bots.artichokes.hard import Hard
from bots.artichokes.hints import hint
from bots.artichokes.imagining import imagine
from bots.artichokes.lesson import LESSON
from bots.artichokes.normal import Normal
from bots.artichokes.notebook import ArtichokesNotebook
from bots.artichokes.puzzles import WinThisTurn
from bots.artichokes.redealing import redeal
from bots.artichokes.review import chart
from bots.kit import Encoding, Forks, Kit, Review, Rung
from bots.words import Words
from games.artichokes.table import TurnBegan

KIT = Kit(
    levels={"gentle": Gentle(), "easy": Easy(), "normal": Normal(), "hard": Hard()},
    ladder=(
        Rung("gentle", Words("Gentle bot")),
        Rung("easy", Words("Easy bot")),
        Rung("normal", Words("Normal bot")),
        Rung("hard", Words("Hard bot")),
    ),
    marks={"easy": 18.8, "normal": 25.0, "hard": 28.0},
    notebook=ArtichokesNotebook,
    review=Review(chart, judge=Hard()),
    forks=Forks(TurnBegan.stored_name, redeal),
    hint=hint,
    lesson=LESSON,
    puzzles=WinThisTurn(),
    encoding=Encoding(encoding.actions, Count, encoding.observe),
    imagine=imagine,
)
