// The notebook: what each seat can and must hold, which cures are left, and the seat's own marks.
import { art, draw, h, useStyles } from "../dom.js";
import { percent } from "../figures.js";
import { COLOURS, colourName, namedPair, pairName } from "../games/herbalism-cards.js";
import { mention, seatName } from "../seats.js";
import { sentences } from "../table/sentences.js";
import { _ } from "../words.js";
import { Marks } from "./marks.js";
import { follow } from "./reading.js";

const NOTE_LENGTH = 100;
const MARKS = new Map([
  ["yes", ["✓", _("marked likely")]],
  ["no", ["✗", _("marked unlikely")]],
  ["maybe", ["?", _("marked unsure")]],
]);

const range = ({ min, max }) => (min === max ? `${min}` : `${min}–${max}`);

export function notebookIn(panel, table) {
  useStyles("css/notebook.css");
  let page;
  const odds = h("input", { type: "checkbox", onchange: () => refresh() });
  const note = h("input", { maxlength: NOTE_LENGTH, onchange: () => marks.set("note", note.value.trim()) });
  const [intro, hands, pairs] = [h("p.muted"), h("div"), h("ul.candidates")];
  const own = h("div.own", null, h("label.field", null, _("Your note"), note), h("p.muted", null, _("Touch a count or a box to mark it. Only you see your marks.")));
  const sheets = h("div", null, hands, h("div.cures", null, h("h2", null, _("Possible cures")), h("label", null, odds, _("Show odds"))), pairs, own);
  panel.append(h("div.notebook", null, intro, sheets));

  const refresh = follow(table, () => ({ odds: odds.checked || null }), (answer) => {
    page = answer;
    if (page) marks.accept(page);
    redraw();
  });
  const marks = new Marks(table.id, refresh);
  const editable = () => table.live && Boolean(page?.marks);

  /** Something that a touch takes through the marks and back to none. */
  function markable(name, label, text) {
    const [sign, meaning] = MARKS.get(marks.get(name)) ?? [];
    const content = [text, sign && h("b.mark", { "data-mark": marks.get(name) }, sign)];
    if (!editable()) return h("span.cell", null, content);
    const onclick = () => {
      const order = [...MARKS.keys()];
      marks.set(name, order[order.indexOf(marks.get(name)) + 1]);
      redraw();
    };
    return h("button.cell", { "data-name": name, "aria-label": [label, text, meaning].filter(Boolean).join(", "), onclick }, content);
  }

  function row(key, name, heading, bounds) {
    const cell = ([colour, held]) =>
      h("td", { "data-held": held.min > 0 ? "must" : held.max > 0 ? "can" : "cannot" },
        markable(`${key}:${colour}`, `${name}, ${colourName(colour)}`, range(held)));
    return h("tr", null, h("th", { scope: "row" }, heading), Object.entries(bounds).map(cell));
  }

  function grid() {
    const name = (seat) => (seat === table.seat ? _("You") : seatName(table.view, seat));
    return h("table", null,
      h("thead", null, h("tr", null, h("td"), Object.keys(COLOURS).map((colour) => h("th", { scope: "col" }, art(colour), colourName(colour))))),
      h("tbody", null,
        page.hands.map((bounds, seat) => row(seat, name(seat), mention(seat, name(seat)), bounds)),
        row("cure", _("The cure"), _("The cure"), page.cure)));
  }

  function candidate({ pair, possible, odds: chance, ruled_out_by: entry }) {
    if (possible) {
      return h("li", null, namedPair(pair),
        chance !== null && h("span.odds", null, h("meter", { value: chance, "aria-hidden": "true" }), percent(chance)),
        markable(pair, pairName(pair)));
    }
    const why = entry.action ? sentences(entry, table).map((line) => [line, " "]) : _("The deal itself.");
    return h("li.ruled-out", null, h("s", null, namedPair(pair)), h("small", null, _("Ruled out: %(why)s", { why })));
  }

  function introduction() {
    if (!page) return _("The notebook could not be fetched. It will try again after the next move.");
    if (!page.pairs) return _("The notebook opens with the first deal.");
    return page.seat === null && table.eyes !== "all"
      ? _("The least and the most of each colour, from what the whole table has seen.")
      : _("The least and the most of each colour, from hard facts alone.");
  }

  function redraw() {
    draw(intro, introduction());
    sheets.hidden = !page?.pairs;
    if (sheets.hidden) return;
    draw(hands, grid());
    draw(pairs, page.pairs.toSorted((one, other) => other.possible - one.possible).map(candidate));
    own.hidden = !editable();
    if (document.activeElement !== note) note.value = marks.get("note") ?? "";
  }

  const keepUp = () => panel.hidden || document.hidden || refresh();
  table.on("view", () => void keepUp());
  document.addEventListener("visibilitychange", keepUp); // another device may have made marks
  return { refresh };
}
