// The vegetables: each one's name, the few words on its face, and its help.
import { h } from "../dom.js";
import { cardFace, cardMention } from "../table/pieces.js";
import { _ } from "../words.js";

const CARDS = {
  artichoke: [_("Artichoke"), _("Get rid of it!"),
    _("It does nothing. Draw a new hand without one and you win.")],
  beet: [_("Beet"), _("Swap at random, or compost two artichokes"),
    _("You and an opponent each reveal a random card from your hands. Two artichokes are composted; anything else is swapped.")],
  broccoli: [_("Broccoli"), _("With three artichokes, compost one"),
    _("If you hold three or more artichokes, compost one.")],
  carrot: [_("Carrot"), _("Your only play: compost two artichokes"),
    _("Compost it with two artichokes from your hand. It must be the only card that you play this turn.")],
  corn: [_("Corn"), _("Discard an artichoke, reserve a garden card"),
    _("Discard it with an artichoke, and put a garden card on top of your deck.")],
  eggplant: [_("Eggplant"), _("Compost an artichoke; all pass two cards"),
    _("Compost it with an artichoke. Then everyone passes two cards to the left.")],
  leek: [_("Leek"), _("Take or discard an opponent's top card"),
    _("Reveal the top of an opponent's deck. Take that card into your hand, or put it on their discard pile.")],
  onion: [_("Onion"), _("Compost an artichoke, give this away"),
    _("Compost an artichoke from your hand. The onion goes to an opponent's discard pile.")],
  peas: [_("Peas"), _("Reveal two: keep one, give one"),
    _("Reveal two cards from the garden deck. One goes to your discard pile, the other to an opponent's.")],
  pepper: [_("Pepper"), _("Put a discard on top of your deck"),
    _("Put a card from your discard pile on top of your deck.")],
  potato: [_("Potato"), _("Compost your top card if it is an artichoke"),
    _("Reveal the top of your deck. An artichoke is composted; anything else is discarded.")],
};

export const cardName = (kind) => CARDS[kind][0];
export const named = (kind) => cardMention(kind, cardName(kind));
export const help = (kind) => ({ title: cardName(kind), text: CARDS[kind][2] });

export function card(kind, props) {
  const [name, text] = CARDS[kind] ?? [];
  return cardFace(kind, { name, text, back: "sprout" }, props);
}

export const helpList = () =>
  h("ul.help", null, Object.entries(CARDS).map(([kind, [name, , text]]) =>
    h("li", null, card(kind), h("p", null, h("b", null, name), text))));
