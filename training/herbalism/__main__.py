"""Remakes the settings of the hard Herbalism bot: `python -m training.herbalism`."""

import json
from functools import partial

from bots.herbalism.hard import SETTINGS, Hard
from training.herbalism.league import table_of
from training.herbalism.tuning import tune

MATCHES = 5000
GRID = {
    "second_chance": (0.2, 0.4, 0.6),
    "discretion": (0.4, 1.0, 2.0),
    "match": (0.5, 0.8, 1.2),
    "conviction": (0.2, 0.5, 0.9),
    "gain": (0.0, 0.02, 0.05),
    "spread": (0.02, 0.035, 0.06),
}

untuned = partial(Hard, **{name: values[1] for name, values in GRID.items()})
best = tune(Hard, GRID, partial(table_of, past_self=untuned), MATCHES)
SETTINGS.write_text(json.dumps(best, indent=2) + "\n")
