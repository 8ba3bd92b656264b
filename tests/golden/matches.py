"""The matches whose stored entries and views are pinned in this folder.

`python -m tests.golden.matches` writes the files that are missing. Once a release has stored
entries like these, keep its files: a change needs a new format number and an upcaster.
"""

from dataclasses import replace
from pathlib import Path

import orjson

from events.entry import FORMAT
from events.redaction import ALL, SPECTATOR
from games import challenges, commands
from games.commands import Plan
from games.contract import Opening
from projections.history import History
from projections.scripting import plan_of
from projections.view import view
from tests.games.artichokes import helpers as a
from tests.games.herbalism import helpers as h
from tests.support.given import Scene

FOLDER = Path(__file__).parent
SEED = bytes(range(32)).hex()


def herbalism():
    options = {"actions": h.TESTS, "predictions": True, "tie": "playoff"}
    position = h.position(
        [h.R, h.Y, h.B, h.B],
        [h.R, h.G, h.G, h.B],
        seats=3,
        markers=["same", None, None],
        scores=[5, 0, 3],
    )
    plan = Plan("herbalism", ["me", "open", "open"], options, "public", 60, position)
    scene = Scene(plan, SEED, "ann").after(commands.join, "bo", 1).after(commands.leave, 1)
    scene.after(commands.join, "cy", 1).after(commands.seat_bot, 2, "easy")
    scene.when(0, h.inquire("red-blue", 1, h.R), h.predict(h.B))
    scene.after(commands.set_answer_for_me, 0, True).after(commands.time_out, 1)
    scene.when(1, h.feed("yellow-green", 2, h.G), h.PASS).after(commands.reclaim, 1)
    scene.when(2, h.appeal("red-blue", 0)).when(0, h.give(h.B)).when(2, h.PASS)
    scene.when(0, h.brew("red-yellow", 1), h.PASS)
    h.call(scene, 1, "same", {2: h.answer(h.RIGHT)}).tallied()
    h.call(scene, 0, "red-green", {2: h.follow("red-green")})
    return scene.tallied()


def artichokes():
    position = a.position(
        [[a.EGGPLANT, a.POTATO, a.LEEK, a.PEAS, a.CORN, a.A, a.A], [a.ONION, a.A, a.A]],
        phase="harvest",
        garden=[a.BEET, a.CARROT, a.PEPPER],
        garden_deck=[a.BROCCOLI, a.ONION, a.CORN],
        decks=[[], [a.A, a.A]],
        discards=[[a.BEET, a.CARROT, a.ONION, a.PEAS, a.PEPPER, a.LEEK], []],
    )
    scene = Scene(
        Plan("artichokes", ["me", "bot:easy"], {"target_score": 2}, position=position), SEED, "ann"
    )
    scene.when(0, a.harvest(a.BEET), a.play(a.POTATO), a.play(a.LEEK, target=1), a.take(False))
    scene.when(0, a.play(a.PEAS), a.share(a.ONION, 1), a.play(a.EGGPLANT))
    scene.when(1, a.pass_cards(a.A, a.A)).when(0, a.pass_cards(a.A, a.CORN))
    scene.when(0, a.play(a.BEET, target=1), a.END_TURN).tallied()
    scene.when(1, a.harvest(scene.table()["garden"][0]), a.END_TURN)
    return scene.after(commands.resign, 0)


def rhubarb():
    position = a.position([[a.RHUBARB, a.A], [a.A]], garden=[a.BEET, a.CORN], garden_deck=[a.PEAS])
    plan = Plan("artichokes", ["me", "bot:easy"], {"rhubarb": True}, position=position)
    return Scene(plan, SEED, "ann").when(0, a.play(a.RHUBARB), a.harvest(a.PEAS), a.END_TURN)


def claimed():
    plan = Plan("artichokes", ["me", "open"], starter="lot", rated=False)
    scene = Scene(plan, SEED, "ann").after(commands.join, "bo", 1)
    (first,) = scene.view()["waiting_for"]
    scene.after(commands.ask_for_stand_in, 1 - first, first).after(commands.time_out, first)
    return scene.after(commands.resign, 1 - first).after(commands.claim, first)


def halted():
    return Scene(Plan("artichokes", ["me", "bot:easy"]), SEED, "ann").after(commands.halt)


def unseated():
    scene = Scene(Plan("artichokes", ["me", "open", "open"]), SEED, "ann")
    scene.after(commands.join, "bo", 1).after(commands.unseat, 1)
    return scene.after(commands.seat_bot, 1, "easy").after(commands.seat_bot, 2, "easy")


def puzzle():
    origin = Scene(Plan("artichokes", ["bot:easy"] * 2), SEED)
    origin.when(0, a.harvest(origin.table()["garden"][0]), a.END_TURN)
    plan = replace(
        plan_of(origin.history, Opening()),
        seats=["bot:easy", "me"],
        origin={"kind": "puzzle", "day": "2026-03-01"},
    )
    scene = Scene(plan, SEED, "ann")
    scene.when(1, a.harvest(scene.table()["garden"][0]), a.END_TURN)
    return scene.after(commands.judge, 1, False)


def challenged():
    plan = Plan("artichokes", ["me", "player:bo", "player:cy", "player:di"], visibility="private")
    scene = Scene(plan, SEED, "ann").after(commands.join, "bo", 1)
    scene.after(challenges.call_off, 2, "declined").after(commands.seat_bot, 2, "easy")
    return scene.after(challenges.lapse).after(commands.seat_bot, 3, "easy")


MATCHES = {
    play.__name__: play
    for play in (herbalism, artichokes, rhubarb, claimed, halted, unseated, puzzle, challenged)
}


def stored(entries):
    return b"".join(entry.raw + b"\n" for entry in entries)


def views(entries):
    """One view after each entry, the viewers taking turns."""
    history, viewers = History("golden"), (ALL, 0, 1, SPECTATOR)
    for entry in entries:
        history.add(entry)
        yield view(history, viewers[entry.seq % len(viewers)])


if __name__ == "__main__":
    for name, play in MATCHES.items():
        entries, log = play().entries, FOLDER / f"{name}.v{FORMAT}.jsonl"
        shown = b"".join(orjson.dumps(each) + b"\n" for each in views(entries))
        for file, content in ((log, stored(entries)), (log.with_suffix(".views"), shown)):
            if not file.exists():
                file.write_bytes(content)
