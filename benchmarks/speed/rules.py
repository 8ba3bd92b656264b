"""The rules alone: four seats of Artichokes at random, with no log and no service."""

import random
import secrets
import subprocess
from time import process_time

from benchmarks.speed.servers import HERE, NODE
from games.catalog import GAMES
from games.chance import Chance
from games.contract import Opening


def ours(seconds: float) -> float:
    """Actions a second of CPU."""
    game, actions, start = GAMES["artichokes"], 0, process_time()
    while process_time() - start < seconds:
        table, seed = game.table(4, {}), secrets.token_hex(32)
        events = game.deal(table, Opening(), Chance(seed, "deal"))
        while True:
            for event in events:
                event.apply(table)
            if table.over:
                break
            seat = table.waiting_for()[0]
            legal = game.legal(table, seat)
            if len(legal) > 1 and legal[-1]["type"] == "end_turn":
                legal = legal[:-1]
            action, actions = random.choice(legal), actions + 1
            game.check(table, seat, action)
            events = game.decide(table, seat, action, Chance(seed, str(actions)))
    return actions / (process_time() - start)


def peers(seconds: float) -> float:
    command = ["node", str(HERE / "peer/reducer.js"), str(seconds)]
    return float(subprocess.check_output(command, env=NODE))
