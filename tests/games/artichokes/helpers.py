"""Positions and actions of Abandon All Artichokes, in a few words each."""

from tests.support.given import Scene

A = "artichoke"
BEET, BROCCOLI, CARROT, CORN, EGGPLANT = "beet", "broccoli", "carrot", "corn", "eggplant"
LEEK, ONION, PEAS, PEPPER, POTATO = "leek", "onion", "peas", "pepper", "potato"
VEGETABLES = (BEET, BROCCOLI, CARROT, CORN, EGGPLANT, LEEK, ONION, PEAS, PEPPER, POTATO)
RHUBARB = "rhubarb"
END_TURN = {"type": "end_turn"}


def position(hands, **rest):
    """Seat 0 to play. Unless told otherwise: no garden, and decks of five artichokes."""
    piles = {"hands": hands, "decks": [[A] * 5 for _ in hands], "discards": [[] for _ in hands]}
    return {"turn": 0, "phase": "play", "garden": [], "garden_deck": []} | piles | rest


def given(hands, *, chance=0, target_score=1, rhubarb=False, **rest):
    options = {"target_score": target_score} | ({"rhubarb": True} if rhubarb else {})
    return Scene.of("artichokes", len(hands), position(hands, **rest), chance=chance, **options)


def harvest(card):
    return {"type": "harvest", "card": card}


def play(card, **fields):
    return {"type": "play", "card": card, **fields}


def share(keep, target):
    return {"type": "peas", "keep": keep, "target": target}


def take(it):
    return {"type": "leek", "take": it}


def pass_cards(*cards):
    return {"type": "pass_cards", "cards": list(cards)}
