"""A good move, and why, from what the seat has worked out."""

from math import inf

from bots.contract import Decision
from bots.herbalism.asking import foresee
from bots.herbalism.deals import Deals
from bots.herbalism.hands import Test
from bots.herbalism.normal import Normal, contains
from bots.kit import Hint
from bots.words import Words, percent
from games.contract import Action
from games.herbalism.table import PAIRS, SAME, TESTS, HerbalismTable, Pair

# The odds that are worth a cure, if no rival is quicker than this level.
SURE_ENOUGH = {"gentle": 0.95, "easy": 0.6}
WORTH_SAYING = 0.4  # a lower chance is no reason for a test
MOST_NAMED = 3  # pairs in a sentence


def hint(decision: Decision) -> Hint:
    levels = (sitter.bot for sitter in decision.match.sitters if sitter.bot)
    enough = min((SURE_ENOUGH.get(level, Normal.cure) for level in levels), default=inf)
    action = Normal(cure=enough, cure_late=max(enough, Normal.cure_late)).choose(decision)
    return Hint(action, _why(decision, action))


def _why(decision: Decision, action: Action) -> Words:
    table, deals = decision.match.table, decision.read(Deals)
    assert isinstance(table, HerbalismTable)
    odds = dict(zip(PAIRS, deals.odds().tolist(), strict=True))
    match action["type"]:
        case kind if kind in TESTS:
            return _why_test(deals, action)
        case "cure" | "answer" | "follow":
            return _why_name(decision, action, odds)
        case "give" if len(decision.actions) == 1:
            return Words("It is the only colour that you can hand over.")
        case "give":
            return Words("No other colour lets you hand over fewer cards.")
        case "predict":
            return Words(
                "The chance that the cure holds %(colour)s is %(chance)s, which is worth the risk.",
                colour=_colour(action["colour"]),
                chance=percent(contains(deals, action["colour"])),
            )
    if table.step == "predict":
        return Words("No colour that you can take is likely enough to risk a point on.")
    return Words("You know too little to answer yet. If you pass, you stay in the round.")


def _why_name(decision: Decision, action: Action, odds: dict[Pair, float]) -> Words:
    pair, chance = _pair(action["pair"]), percent(odds[action["pair"]])
    if sum(map(bool, odds.values())) == 1 and odds[action["pair"]]:
        return Words("Only %(pair)s is left. Every other pair is ruled out.", pair=pair)
    if action["type"] == "follow":
        return Words(
            "The chance of %(pair)s is %(chance)s, so following should gain you a point.",
            pair=pair,
            chance=chance,
        )
    if any(each["type"] in TESTS for each in decision.actions):
        return Words(
            "%(pair)s is likeliest, at %(chance)s. If you wait to be sure, a rival may be first.",
            pair=pair,
            chance=chance,
        )
    return Words(
        "Of the pairs that you can name, %(pair)s is likeliest, at %(chance)s.",
        pair=pair,
        chance=chance,
    )


def _why_test(deals: Deals, action: Action) -> Words:
    test = Test(action["type"], action["pair"], action.get("give"))
    split = foresee(deals.piles, deals.weights, action["target"], [test])
    left = [_pair(pair) for pair in PAIRS if pair not in deals.ruled_out]
    still, chances = (split > 0).sum(axis=1), split.sum(axis=1)
    pairs = (
        Words("Only %(pairs)s are left", pairs=left)
        if len(left) <= MOST_NAMED
        else Words("%(count)s pairs are left", count=len(left))
    )
    if still.max() == 1:
        return Words("%(pairs)s, and this test tells them apart.", pairs=pairs)
    if (settles := float(chances @ (still == 1))) >= WORTH_SAYING:
        return Words(
            "%(pairs)s. The chance that this test settles it is %(chance)s.",
            pairs=pairs,
            chance=percent(settles),
        )
    narrows = float(chances @ (still < len(left)))
    if narrows > 1 - 1e-9:
        return Words("%(pairs)s, and this test is sure to rule some out.", pairs=pairs)
    if narrows >= WORTH_SAYING:
        return Words(
            "%(pairs)s. The chance that this test rules some out is %(chance)s.",
            pairs=pairs,
            chance=percent(narrows),
        )
    return Words("%(pairs)s. Of all your tests, this one tells you most about them.", pairs=pairs)


def _colour(colour: str) -> Words:
    return Words(colour.capitalize())


def _pair(pair: Pair) -> Words:
    if pair == SAME:
        return Words("Same colour")
    first, second = map(_colour, pair.split("-"))
    return Words("%(first)s + %(second)s", first=first, second=second)
