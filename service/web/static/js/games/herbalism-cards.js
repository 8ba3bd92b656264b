// The ingredients, the pairs and the four tests, with their names and help.
import { art, h } from "../dom.js";
import { cardFace, cardMention } from "../table/pieces.js";
import { _ } from "../words.js";

export const COLOURS = {
  red: { name: _("Red"), herb: _("Goji"), copies: 2 },
  yellow: { name: _("Yellow"), herb: _("Chrysanthemum"), copies: 3 },
  green: { name: _("Green"), herb: _("Mint"), copies: 4 },
  blue: { name: _("Blue"), herb: _("Bellflower"), copies: 5 },
};

export const PAIRS = ["red-yellow", "red-green", "red-blue", "yellow-green", "yellow-blue", "green-blue", "same"];

export const TESTS = {
  inquire: {
    name: _("Inquire"),
    brief: _("Give a card, hear a count"),
    onPair: _("Give a card of one colour. Everyone hears how many of the other colour the target holds."),
    onSame: _("Give any card. Everyone hears how many of that colour the target now holds."),
  },
  feed: {
    name: _("Feed"),
    brief: _("Give a card, take a colour"),
    onPair: _("Give a card of one colour. The target hands you all their cards of the other."),
    onSame: _("Give any card. The target hands you all of that colour, your gift included."),
  },
  brew: {
    name: _("Brew"),
    brief: _("Take one of each colour"),
    onPair: _("The target hands you one card of each colour, as far as they can."),
    onSame: _("The target hands you two cards of one colour, if they can."),
  },
  appeal: {
    name: _("Appeal"),
    brief: _("Take a colour of their choice"),
    onPair: _("The target chooses one of the two colours that they hold, and hands you all of it."),
    onSame: _("The target chooses any colour that they hold, and hands you all of it."),
  },
};

export const colourName = (colour) => COLOURS[colour].name;
export const named = (colour) => cardMention(colour, colourName(colour));

export function pairName(pair) {
  if (pair === "same") return _("Same colour");
  const [first, second] = pair.split("-").map(colourName);
  return _("%(first)s + %(second)s", { first, second });
}

export const namedPair = (pair) => h("span.mention", null, pair.split("-").map(art), pairName(pair));

export function help(colour) {
  const { name, herb, copies } = COLOURS[colour];
  return { title: `${name} · ${herb}`, text: _("%(copies)s of the 14 cards are this colour.", { copies }) };
}

export const testHelp = (test, pair) => ({ title: TESTS[test].name, text: TESTS[test][pair === "same" ? "onSame" : "onPair"] });

export function card(colour, props) {
  const { name, copies } = COLOURS[colour] ?? {};
  return cardFace(colour, { name, text: "●".repeat(copies ?? 0), back: "flask" }, props);
}

export const pairFace = (pair) => [
  h("span.halves", null, pair.split("-").map((half) => h("span", { "data-card": half }, art(half)))),
  h("span.name", null, pairName(pair)),
];

export const helpList = (tests = Object.keys(TESTS)) => [
  h("div.spread.ingredients", null, Object.keys(COLOURS).map((colour) => card(colour))),
  h("ul.help", null, tests.map((test) =>
    h("li", null, h("p", null,
      h("b", null, TESTS[test].name), TESTS[test].onPair,
      h("span.muted.also", null, namedPair("same"), " ", TESTS[test].onSame))))),
];
