// The notebook: what each seat can and must hold, which cures are left, and the seat's own marks.
import { h } from "../../static/js/dom.js";
import { percent, range } from "../../static/js/numbers.js";
import { mention, nameOrYou } from "../../static/js/seats.js";
import { _ } from "../../static/js/words.js";
import { COLOURS, colourName, herb, namedPair, pairName } from "./cards.js";

/** @import { OpenNotebook } from "../../static/js/types/board.js" */
/** @import { Content } from "../../static/js/types/dom.js" */
/** @import { Bounds, Candidate, Herbalism } from "./types.js" */
/** @typedef {OpenNotebook<Herbalism>} Notebook */

const LONGEST_NOTE = 100;
const MARKS = [
  { value: "yes", sign: "✓", meaning: _("marked likely") },
  { value: "no", sign: "✗", meaning: _("marked unlikely") },
  { value: "maybe", sign: "?", meaning: _("marked unsure") },
];

/**
 * A cell that each touch takes to the next mark, and at last back to none.
 * @param {Notebook} notebook
 * @param {string} name
 * @param {string} label
 * @param {string} [text]
 */
function markable({ marks, editable }, name, label, text) {
  const index = MARKS.findIndex(({ value }) => value === marks.get(name));
  const mark = index < 0 ? undefined : MARKS[index];
  const content = [text, mark && h("b.mark", { "data-mark": mark.value }, mark.sign)];
  if (!editable) return h("span.cell", null, content);
  return h(
    "button.cell",
    {
      "data-name": name,
      "aria-label": [label, text, mark?.meaning].filter(Boolean).join(", "),
      onclick: () => marks.set(name, MARKS.at(index + 1)?.value),
    },
    content,
  );
}

/** @param {Notebook} notebook */
function grid(notebook) {
  const { page, view, ownSeat } = notebook;
  /** @type {(key: string | number, name: string, heading: Content, bounds: Bounds) => Content} */
  function row(key, name, heading, bounds) {
    const cells = Object.entries(bounds).map(([colour, { min, max }]) => {
      const held = (min > 0 && "must") || (max > 0 && "can") || "cannot";
      return h(
        "td",
        { "data-held": held },
        markable(
          notebook,
          `${key}:${colour}`,
          `${name}, ${colourName(colour)}`,
          range({ min, max }),
        ),
      );
    });
    return h("tr", null, h("th", { scope: "row" }, heading), cells);
  }
  const colours = Object.keys(COLOURS).map((colour) =>
    h("th", { scope: "col" }, herb(colour), colourName(colour)),
  );
  const hands = page.hands.map((bounds, seat) => {
    const name = nameOrYou(view, seat, ownSeat);
    return row(seat, name, mention(seat, name), bounds);
  });
  return h(
    "table",
    null,
    h("thead", null, h("tr", null, h("td"), colours)),
    h("tbody", null, hands, row("cure", _("The cure"), _("The cure"), page.cure)),
  );
}

/**
 * @param {Notebook} notebook
 * @param {Candidate} candidate
 */
function candidate(notebook, { pair, possible, odds, ruled_out_by: entry }) {
  if (possible) {
    return h(
      "li",
      { key: pair },
      namedPair(pair),
      notebook.odds &&
        h("span.odds", null, h("meter", { value: odds, "aria-hidden": "true" }), percent(odds)),
      markable(notebook, pair, pairName(pair)),
    );
  }
  const why = entry?.action
    ? notebook.sentences(entry).map((line) => [line, " "])
    : _("The deal itself.");
  return h(
    "li.ruled-out",
    { key: pair },
    h("s", null, namedPair(pair)),
    h("small", null, _("Ruled out: %(why)s", { why })),
  );
}

/** @param {Notebook} notebook */
const ownNote = ({ marks }) =>
  h(
    "div.own",
    null,
    h(
      "label.field",
      null,
      _("Your note"),
      h("input", {
        maxlength: LONGEST_NOTE,
        value: marks.get("note"),
        oninput: ({ target }) => marks.type("note", target.value),
        onblur: marks.stopTyping,
      }),
    ),
    h("p.muted", null, _("Touch a count or a box to mark it. Only you see your marks.")),
  );

/** @param {string | undefined} note */
const pastNote = (note) => note && h("p.own", null, h("b", null, _("Your note")), note);

/** @param {Notebook} notebook */
export function draw(notebook) {
  const { page, odds, showOdds } = notebook;
  const introduction =
    page.seat === null && !notebook.allCardsUp
      ? _("The least and the most of each colour, from what the whole table has seen.")
      : _("The least and the most of each colour, from hard facts alone.");
  const possibleFirst = [...page.pairs].sort(
    (one, other) => Number(other.possible) - Number(one.possible),
  );
  return h(
    "div.notebook",
    null,
    h("p.muted", null, introduction),
    grid(notebook),
    h(
      "div.cures",
      null,
      h("h2", null, _("Possible cures")),
      h(
        "label",
        null,
        h("input", {
          type: "checkbox",
          checked: odds,
          onchange: ({ target }) => showOdds(target.checked),
        }),
        _("Show odds"),
      ),
    ),
    h(
      "ul.candidates",
      null,
      possibleFirst.map((each) => candidate(notebook, each)),
    ),
    notebook.editable ? ownNote(notebook) : pastNote(notebook.marks.get("note")),
  );
}
