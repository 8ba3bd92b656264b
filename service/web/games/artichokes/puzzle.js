// The daily puzzle: what is in the deck, and the line that wins.
import { h } from "../../static/js/dom.js";
import { percent } from "../../static/js/numbers.js";
import { cardList } from "../../static/js/table/pieces.js";
import { _, cardCount } from "../../static/js/words.js";
import { named } from "./cards.js";

/** @import { PuzzleParts } from "../../static/js/types/learning.js" */
/** @import { Action, Artichokes, Solution } from "./types.js" */
/** @typedef {PuzzleParts<Artichokes>} Parts */

/** @type {Parts["task"]} */
export const task = ({ certain }) => ({
  title: certain
    ? _("Win this turn, for certain.")
    : _("Give yourself the best chance of winning this turn."),
  text: _("The obvious way is not the best. Your try is judged when you end your turn."),
});

/** @type {Parts["clues"]} */
export const clues = ({ clues: { top, deck } }) =>
  h(
    "ul.clues",
    null,
    top.length > 0 &&
      h("li", null, _("On top of your deck: %(cards)s.", { cards: cardList(top, named) })),
    deck.length > 0 &&
      h("li", null, _("In your deck, in some order: %(cards)s.", { cards: cardList(deck, named) })),
    !top.length && !deck.length && h("li", null, _("Your deck is empty.")),
    h("li", null, _("Touch your discard pile to see what is in it.")),
    h(
      "li",
      null,
      _(
        "You draw five cards. Only when your deck runs out are your discards shuffled, with the hand that you have just discarded.",
      ),
    ),
  );

/** @param {Action} action */
function instruction(action) {
  if (action.type === "harvest") return _("Harvest %(card)s.", { card: named(action.card) });
  if (action.type !== "play") return _("End your turn.");
  const card = named(action.card);
  if (!action.pick) return _("Play %(card)s.", { card });
  return action.pick === "artichoke"
    ? _("Play %(card)s, and put an artichoke on top of your deck.", { card })
    : _("Play %(card)s, and put a vegetable on top of your deck: say, %(pick)s.", {
        card,
        pick: named(action.pick),
      });
}

/** @param {Solution["draw"]} draw */
function drawn({ sure, more, from }) {
  const words = {
    sure: cardList(sure, named),
    more: cardCount(more),
    from: cardList(from, named),
  };
  if (!more) return _("You then draw %(sure)s.", words);
  return sure.length
    ? _("You then draw %(sure)s, and %(more)s from among %(from)s.", words)
    : _("You then draw %(more)s from among %(from)s.", words);
}

/** @type {Parts["solution"]} */
export const solution = ({ line, chance, obvious_chance, draw }) => [
  h(
    "ol.clues",
    null,
    line.map((action) => h("li", null, instruction(action))),
  ),
  h("p", null, drawn(draw)),
  h(
    "p",
    null,
    _(
      "This wins %(best)s of the time. Composting first and playing everything wins at most %(obvious)s.",
      {
        best: percent(chance),
        obvious: percent(obvious_chance),
      },
    ),
  ),
];
