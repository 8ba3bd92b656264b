"""The hard bot's move, and why it helps."""

from bots.artichokes.counting import Count, sketch_of
from bots.artichokes.hard import Hard
from bots.artichokes.holding import counts
from bots.artichokes.sketch import END
from bots.artichokes.solving import EQUAL, Solver, own_moves
from bots.contract import Decision
from bots.kit import Hint
from bots.words import Words, percent
from games.artichokes.table import ARTICHOKE, ArtichokesTable
from games.contract import Action
from games.piles import FACE_DOWN

WORTH_A_TRY = 0.25  # a chance of winning in this turn

_GOOD_FOR = {
    "beet": Words("A beet may compost one of your artichokes, or swap it for a vegetable."),
    "broccoli": Words("Broccoli composts an artichoke, and stays yours to use again."),
    "carrot": Words("A carrot composts two artichokes at once, and leaves your deck thinner."),
    "corn": Words("Corn puts a vegetable on top of your deck, so you are sure to draw it."),
    "eggplant": Words("An eggplant composts an artichoke, and lets you pass two more cards on."),
    "leek": Words("A leek may win you a rival's vegetable, and costs you nothing."),
    "onion": Words("An onion composts an artichoke, so you are less likely to draw one."),
    "peas": Words("Peas add a vegetable to your cards, which makes artichokes rarer."),
    "pepper": Words("A pepper puts a vegetable on top of your deck, so you are sure to draw it."),
    "potato": Words("A potato may compost an artichoke that you would have drawn next."),
    "rhubarb": Words("Rhubarb turns up a new garden, and lets you harvest from it at once."),
}


def hint(decision: Decision) -> Hint:
    action = Hard().choose(decision)
    return Hint(action, _for_the_win(decision, action) or _why(decision, action))


def _for_the_win(decision: Decision, action: Action) -> Words | None:
    """If the move is a step towards a clean hand at the end of this turn."""
    table = decision.match.table
    assert isinstance(table, ArtichokesTable)
    is_counted = FACE_DOWN not in counts(decision.read(Count).holding(table, decision.seat).pool)
    sketch, moves = sketch_of(decision)
    move = moves[decision.actions.index(action)]
    if not is_counted or table.passing or move not in own_moves(sketch):
        return None
    chance, now = Solver().after(sketch, move), sketch.me.redrawn().clean
    is_certain = chance > 1 - EQUAL
    if move == END and is_certain:
        return Words("Your next hand cannot hold an artichoke. End your turn, and you win.")
    if move == END and chance >= WORTH_A_TRY:
        return Words("Your chance of drawing a clean hand is %(chance)s.", chance=percent(chance))
    if chance < max(WORTH_A_TRY, now + 0.01):
        return None
    if is_certain:
        return Words("Start with this, and you can make sure of a clean hand in this turn.")
    return Words(
        "Start with this, and your chance of a clean hand can rise from %(now)s to %(chance)s.",
        now=percent(now),
        chance=percent(chance),
    )


def _why(decision: Decision, action: Action) -> Words:
    match action["type"]:
        case "play" if action.get("pick") == ARTICHOKE:
            return Words("This puts an artichoke where you can reach it, to compost it sooner.")
        case "harvest" | "play":
            return _GOOD_FOR[action["card"]]
        case "peas":
            return _GOOD_FOR[action["keep"]]
        case "leek" if action["take"]:
            return Words("That card does more for you than it would for your rival.")
        case "leek":
            return Words("That card would not help you, so leave it with your rival.")
        case "pass_cards" if ARTICHOKE in action["cards"]:
            return Words("Each artichoke that you pass on is your rival's problem instead.")
        case "pass_cards":
            return Words("These are the two cards that you can spare best.")
    if len(decision.actions) == 1:
        return Words("There is nothing left to play.")
    return Words("Nothing that you can still play would bring you nearer to a clean hand.")
