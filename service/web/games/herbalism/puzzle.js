// The daily puzzle: the clues in order, and how each rules pairs out.
import { h } from "../../static/js/dom.js";
import { cardList } from "../../static/js/table/pieces.js";
import { _, listed } from "../../static/js/words.js";
import { COLOURS, named, namedPair, PAIRS, TESTS } from "./cards.js";

/** @import { Entry } from "../../static/js/types/api.js" */
/** @import { PuzzleParts, PuzzleTools } from "../../static/js/types/learning.js" */
/** @import { Bounds, Herbalism, Solution } from "./types.js" */
/** @typedef {PuzzleParts<Herbalism>} Parts */
/** @typedef {PuzzleTools<Herbalism>} Tools */

/** @type {Parts["task"]} */
export const task = () => ({
  title: _("Only one pair can be the cure. Name it."),
  text: _("There are 2 red, 3 yellow, 4 green and 5 blue cards. You have one try."),
});

/** @type {Parts["allows"]} */
export const allows = ({ type }) => type === "cure";

/**
 * The deal or a whole test, in sentences.
 * @param {Entry<Herbalism>} entry
 * @param {Tools} tools
 */
function clue(entry, { past, seat, sentences }) {
  if (entry.action?.type === "give") return [past[past.indexOf(entry) - 1], entry].map(sentences);
  if (entry.action) return sentences(entry);
  const dealt = entry.events.flatMap((event) =>
    event.type === "laid" && event.place === `hand:${seat}` ? (event.cards ?? []) : [],
  );
  return _("You were dealt %(cards)s.", { cards: cardList(dealt, named) });
}

/**
 * The last entry of each clue.
 * @param {Tools} tools
 */
const clueEnds = ({ past }) =>
  past.filter((_entry, index) => past[index + 1]?.action?.type !== "give");

/**
 * The lesson teaches only one kind of test, so the clues come with the rule of each that they use.
 * @param {Tools} tools
 */
function rules({ past }) {
  return Object.entries(TESTS).map(([type, { name, onPair, onSame }]) => {
    const pairs = past.flatMap(({ action }) =>
      action?.type === type && "pair" in action ? [action.pair] : [],
    );
    return [
      pairs.some((pair) => pair !== "same") && h("p.rule-of", null, h("b", null, name), onPair),
      pairs.includes("same") &&
        h("p.rule-of", null, h("b", null, name, " · ", namedPair("same")), onSame),
    ];
  });
}

/** @type {Parts["clues"]} */
export function clues(_puzzle, tools) {
  const pairs = PAIRS.map((pair) =>
    h(
      "button.button.small",
      { "aria-pressed": String(tools.isMarked(pair)), onclick: () => tools.toggle(pair) },
      namedPair(pair),
    ),
  );
  return [
    h(
      "ol.clues",
      null,
      clueEnds(tools).map((entry) => h("li", null, clue(entry, tools))),
    ),
    rules(tools),
    h("p.muted", null, _("Cross out pairs as you go. Then name the cure on the table.")),
    h("div.buttons.cross-outs", null, pairs),
  ];
}

/**
 * @param {string} colour Of which the cure can hold none.
 * @param {Bounds[]} hands
 * @param {Tools} tools
 */
function accountedFor(colour, hands, { who }) {
  const least = hands.map((held) => held[colour].min);
  const places = least.flatMap((count, seat) => (count ? [[who(seat), ` ×${count}`]] : []));
  const words = { colour: named(colour), places: listed(places) };
  return least.reduce((sum, count) => sum + count) === COLOURS[colour].copies
    ? _("Every %(colour)s card is now placed: %(places)s.", words)
    : _("However the hidden cards went, every %(colour)s card is in someone's hand.", words);
}

/**
 * What a clue has newly shown of the cure's colours.
 * @param {Solution["steps"][number]} step
 * @param {Bounds | undefined} before
 * @param {Tools} tools
 */
function inference({ cure, hands, pairs }, before, tools) {
  const colours = Object.keys(COLOURS);
  const absent = colours.filter((colour) => cure[colour].max === 0 && before?.[colour].max !== 0);
  const present = colours.filter((colour) => cure[colour].min > 0 && !before?.[colour].min);
  const found = [
    ...absent.map((colour) => accountedFor(colour, hands, tools)),
    present.length > 0 &&
      _("At least one %(colours)s card is in nobody's hand, so it is in the cure.", {
        colours: listed(present.map(named)),
      }),
    pairs.includes("same") &&
      colours.every((colour) => cure[colour].max < 2) &&
      _("No colour has two cards to spare."),
  ].filter(Boolean);
  return found.length ? found : [_("With the clues before it, this no longer fits every pair.")];
}

/** @type {Parts["solution"]} */
export function solution({ pair, steps }, tools) {
  /** @param {Entry<Herbalism>} entry */
  function consequences({ seq }) {
    const index = steps.findIndex((step) => step.seq === seq);
    if (index < 0) return null;
    const step = steps[index];
    const lines = inference(step, steps[index - 1]?.cure, tools).map((line) => [line, " "]);
    return [
      h("p.muted", null, lines),
      h("p", null, _("That rules out %(pairs)s.", { pairs: listed(step.pairs.map(namedPair)) })),
    ];
  }

  // A clue that rules nothing out is kept, since later ones rest on it.
  const items = clueEnds(tools).map((entry) =>
    h("li", null, h("p", null, clue(entry, tools)), consequences(entry)),
  );
  return [
    h("ol.clues", null, items),
    h("p", null, h("b", null, _("Only %(pair)s is left.", { pair: namedPair(pair) }))),
  ];
}
