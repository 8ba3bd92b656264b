// The vegetables: each one's name, the few words on its face, and its help.
import { art, h } from "../../static/js/dom.js";
import { cardFace, cardMention } from "../../static/js/table/pieces.js";
import { _ } from "../../static/js/words.js";

/** @import { Board } from "../../static/js/types/board.js" */
/** @import { Content } from "../../static/js/types/dom.js" */
/** @import { Artichokes } from "./types.js" */

/** @param {string} kind */
const picture = (kind) => `artichokes-${kind}`;

/**
 * Small pictures, where the word is too long to fit.
 * @param {number} count
 */
export const artichokes = (count) =>
  h("span.artichokes", null, Array(count).fill(art(picture("artichoke"))));

/** @type {Record<string, { name: string, brief: Content, text: string }>} */
const CARDS = {
  artichoke: {
    name: _("Artichoke"),
    brief: _("Get rid of it!"),
    text: _("It does nothing. Draw a new hand without one and you win."),
  },
  beet: {
    name: _("Beet"),
    brief: _("Swap, or compost %(two)s", { two: artichokes(2) }),
    text: _(
      "You and an opponent each reveal a random card from your hands. Two artichokes are composted; anything else is swapped.",
    ),
  },
  broccoli: {
    name: _("Broccoli"),
    brief: _("Hold %(three)s: compost one", { three: artichokes(3) }),
    text: _("If you hold three or more artichokes, compost one."),
  },
  carrot: {
    name: _("Carrot"),
    brief: _("By itself: compost %(two)s", { two: artichokes(2) }),
    text: _(
      "Compost it with two artichokes from your hand. It must be the only card that you play this turn.",
    ),
  },
  corn: {
    name: _("Corn"),
    brief: _("Spend %(one)s, reserve a card", { one: artichokes(1) }),
    text: _("Discard it with an artichoke, and put a garden card on top of your deck."),
  },
  eggplant: {
    name: _("Eggplant"),
    brief: _("Compost %(one)s, all pass two", { one: artichokes(1) }),
    text: _("Compost it with an artichoke. Then everyone passes two cards to the left."),
  },
  leek: {
    name: _("Leek"),
    brief: _("Take a rival's top card"),
    text: _(
      "Reveal the top of an opponent's deck. Take that card into your hand, or put it on their discard pile.",
    ),
  },
  onion: {
    name: _("Onion"),
    brief: _("Compost %(one)s, give this away", { one: artichokes(1) }),
    text: _("Compost an artichoke from your hand. The onion goes to an opponent's discard pile."),
  },
  peas: {
    name: _("Peas"),
    brief: _("Keep one, give one"),
    text: _(
      "Reveal two cards from the garden deck. One goes to your discard pile, the other to an opponent's.",
    ),
  },
  pepper: {
    name: _("Pepper"),
    brief: _("Draw a discard next"),
    text: _("Put a card from your discard pile on top of your deck."),
  },
  potato: {
    name: _("Potato"),
    brief: _("Compost top card if %(one)s", { one: artichokes(1) }),
    text: _("Reveal the top of your deck. An artichoke is composted; anything else is discarded."),
  },
  rhubarb: {
    name: _("Rhubarb"),
    brief: _("Harvest a new garden"),
    text: _(
      "Compost it. The garden goes under the garden deck, and you harvest one card from a new garden.",
    ),
  },
};

/** @param {string} kind */
export const cardName = (kind) => CARDS[kind].name;

/** @param {string} kind */
export const named = (kind) => cardMention(picture(kind), cardName(kind));

/** @param {string} kind */
export const help = (kind) => ({ title: cardName(kind), text: CARDS[kind].text });

/** @type {Board["card"]} */
export function card(kind, props) {
  const { name, brief } = CARDS[kind] ?? {};
  return cardFace(kind, { name, text: brief, picture: picture(kind) }, props);
}

/** @param {Artichokes["options"]} [options] With none, every card is listed. */
export const helpList = (options) =>
  h(
    "ul.help",
    null,
    Object.entries(CARDS)
      .filter(([kind]) => kind !== "rhubarb" || !options || options.rhubarb)
      .map(([kind, { name, text }]) =>
        h("li", null, card(kind), h("p", null, h("b", null, name), text)),
      ),
  );
