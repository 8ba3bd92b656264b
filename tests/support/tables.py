"""Tables that tests of the service start from."""

A = "artichoke"


def garden(hands, **changes):
    """An Artichokes position in which seat 0 is to play."""
    return {
        "turn": 0,
        "phase": "play",
        "garden": ["beet", "corn", "leek", "onion", "peas"],
        "garden_deck": ["carrot", "potato", "pepper", "broccoli"],
        "hands": hands,
        "decks": [[A] * 5 for _ in hands],
        "discards": [[] for _ in hands],
    } | changes


def one_move_from_winning(seats=2):
    """Seat 0 wins the round by ending its turn."""
    return garden([["leek"]] + [[A]] * (seats - 1), decks=[[]] + [[A]] * (seats - 1))


def seated(players, game="artichokes", **more):
    """A match that has started, with these players in this order."""
    match = players[0].create(game, ["me"] + ["open"] * (len(players) - 1), **more)
    for player in players[1:]:
        player.join(match)
    return match


END_TURN = {"type": "end_turn"}
