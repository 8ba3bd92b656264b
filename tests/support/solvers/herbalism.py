"""Which pairs can be the cure, by trying every deal against a seat's log.

It imports nothing of Potager's, so that it can check the puzzles' maker.
"""

from itertools import combinations_with_replacement

COLOURS = ("red", "yellow", "green", "blue")
BOX = (2, 3, 4, 5)


def counted(cards):
    return tuple(cards.count(colour) for colour in COLOURS)


def plus(hand, cards, sign=1):
    return tuple(held + sign * more for held, more in zip(hand, cards, strict=True))


def deals(left, sizes):
    if not sizes:
        yield ()
        return
    for cards in map(counted, combinations_with_replacement(COLOURS, sizes[0])):
        if min(rest := plus(left, cards, -1)) >= 0:
            yield from ((cards, *others) for others in deals(rest, sizes[1:]))


def ways(test, pair, asker, target):
    """Each way that a test can go: the gift, and the cards that are shown or counted."""
    colours = COLOURS if pair == "same" else pair.split("-")
    held = dict(zip(COLOURS, target, strict=True))
    if test in ("inquire", "feed"):
        for gift in (colour for colour in colours if asker[COLOURS.index(colour)]):
            other = gift if pair == "same" else next(c for c in colours if c != gift)
            yield [gift], [other] * (held[other] + (other == gift))
    elif test == "brew" and pair != "same":
        yield [], [colour for colour in colours if held[colour]]
    else:
        least = 2 if test == "brew" else 1
        choices = [[c] * (2 if test == "brew" else held[c]) for c in colours if held[c] >= least]
        yield from (([], cards) for cards in choices or [[]])


def whole_tests(log):
    """Each finished test: its last entry's seq, its event, the gift if seen, and the reply."""
    for entry in log:
        for event in entry["events"]:
            if event["type"] == "tested":
                test, gift = event, None
            elif event["type"] == "moved" and event["source"] == f"hand:{test['seat']}":
                gift = event.get("cards")
            elif event["type"] == "moved":
                yield entry["seq"], test, gift, event["count"], event.get("cards")
            elif event["type"] == "counted":
                cards = [event["colour"]] * event["count"] if "colour" in event else None
                yield entry["seq"], test, gift, event["count"], cards


def pairs_after_each_clue(log, seat):
    """By seq, from the deal on."""
    laid = {e["place"]: e for entry in log for e in entry["events"] if e["type"] == "laid"}
    own, seats = counted(laid[f"hand:{seat}"]["cards"]), len(laid) - 1
    others = deals(plus(BOX, own, -1), [sum(own)] * (seats - 1) + [2])
    worlds = {(*piles[:seat], own, *piles[seat:]) for piles in others}
    left = {log[0]["seq"]: pairs_in(worlds)}
    for seq, test, seen_gift, count, seen in whole_tests(log):
        asker, target, after = test["seat"], test["target"], set()
        for world in worlds:
            for gift, reply in ways(test["test"], test["pair"], world[asker], world[target]):
                fits = len(reply) == count and seen_gift in (None, gift)
                if fits and seen in (None, sorted(reply)):
                    taken = counted([] if test["test"] == "inquire" else reply)
                    gain, piles = plus(taken, counted(gift), -1), list(world)
                    piles[asker], piles[target] = (
                        plus(piles[asker], gain),
                        plus(piles[target], gain, -1),
                    )
                    after.add(tuple(piles))
        worlds = after
        left[seq] = pairs_in(worlds)
    return left


def pairs_in(worlds):
    cures = {world[-1] for world in worlds}
    names = ([c for c, count in zip(COLOURS, cure, strict=True) if count] for cure in cures)
    return {"-".join(colours) if len(colours) == 2 else "same" for colours in names}


def pairs_left(log, seat):
    return list(pairs_after_each_clue(log, seat).values())[-1]
