"""Two bots' round on a bare table. With no log it is quick enough to search for rare turns."""

from collections.abc import Iterator
from hashlib import sha256

from bots.artichokes import easy
from games.artichokes.table import ArtichokesTable
from games.catalog import GAMES
from games.chance import Chance
from games.contract import Action, Events, Opening
from games.script import Script, step

# What the bots harvest. Of the tastes that were tried, these give the most puzzles.
LIKING = {"eggplant": 4, "corn": 3, "pepper": 3, "potato": 2, "onion": 2, "beet": 0, "leek": 0}


def moments(seed: str) -> Iterator[tuple[ArtichokesTable, Script]]:
    """The true table before each move, and the round so far. Both change as play goes on."""
    game, chance = GAMES["artichokes"], Chance(sha256(seed.encode()).hexdigest(), "")
    table = game.table(2, {})

    def play(events: Events) -> list[int]:
        chance.draws = []
        for event in events:
            event.apply(table)
        return chance.draws

    def appeal(action: Action) -> float:
        is_harvest = action["type"] == "harvest"
        return LIKING.get(action["card"], 1) if is_harvest else easy.value(action, table)

    deal = play(game.deal(table, Opening(), chance))
    script = Script(scores=[0, 0], starter=0, playoff=[], deal=deal, moves=[], past=0)
    while not table.over:
        yield table, script
        seat = table.waiting_for()[0]
        action = max(game.legal(table, seat), key=appeal)
        script["moves"].append(step(seat, action, play(game.decide(table, seat, action, chance))))
        script["past"] += 1
