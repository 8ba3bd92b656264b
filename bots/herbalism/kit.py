"""All that Herbalism offers beyond its rules."""

from bots.herbalism import encoding
from bots.herbalism.deals import Deals
from bots.herbalism.easy import Easy
from bots.herbalism.gentle import Gentle
from bots.herbalism.hard import Hard
from bots.herbalism.hints import hint
from bots.herbalism.imagining import imagine
from bots.herbalism.lesson import LESSON
from bots.herbalism.normal import Normal
from bots.herbalism.notebook import Deductions
from bots.herbalism.puzzles import NameTheCure
from bots.herbalism.redealing import redeal
from bots.herbalism.review import chart
from bots.kit import Encoding, Forks, Kit, Review, Rung
from bots.words import Words
from games.herbalism.table import TurnBegan

KIT = Kit(
    levels={"gentle": Gentle(), "easy": Easy(), "normal": Normal(), "hard": Hard.tuned()},
    ladder=(
        Rung("gentle", Words("First game · Gentle bots"), {"actions": ["appeal"]}),
        Rung("gentle", Words("Basic game · Gentle bots"), {"actions": ["inquire"]}),
        Rung("easy", Words("Normal game · Easy bots")),
        Rung("normal", Words("Normal game · Normal bots")),
        Rung("hard", Words("Normal game · Hard bots")),
    ),
    marks={"easy": 16.8, "normal": 25.0, "hard": 31.4},
    notebook=Deductions,
    review=Review(chart, judge=Hard.tuned()),
    forks=Forks(TurnBegan.stored_name, redeal),
    hint=hint,
    lesson=LESSON,
    puzzles=NameTheCure(),
    encoding=Encoding(encoding.actions, Deals, encoding.observe),
    imagine=imagine,
)
