// What has happened, newest first.
import { h } from "../dom.js";
import { handler } from "../handlers.js";
import { eventOf } from "../table/log.js";
import { sentences } from "../table/sentences.js";
import { _ } from "../words.js";

/** @import { Entry } from "../types/api.js" */
/** @import { MakePanel } from "../types/panel.js" */

const AT_FIRST = 60;
const MORE = 180;
const MILESTONES = ["round_began", "tallied", "round_ended", "ended"];

/** @type {MakePanel} */
export const panel = (table) => {
  let length = AT_FIRST;

  /** @param {Entry} entry */
  function item(entry) {
    const lines = sentences(entry, table).map((line) => h("p", null, line));
    const milestone = entry.events.some(({ type }) => MILESTONES.includes(type));
    const more = table.panels.draw((panel) => panel.inHistory?.(entry));
    const next = table.shownLog.at(entry.seq + 1);
    const endsThePast = eventOf(entry, "recalled") && !eventOf(next, "recalled");
    return [
      lines.length > 0 && h("li", { key: entry.seq, "data-milestone": milestone }, more, lines),
      endsThePast &&
        h(
          "li",
          { key: "past", "data-milestone": true },
          h("p", null, _("The moves below were made before this match began.")),
        ),
    ];
  }

  const onclick = handler(async () => {
    await table.shownLog.loadAll();
    length += MORE;
  });

  function draw() {
    const entries = table.shownLog.entries
      .filter((entry) => entry.seq <= table.view.seq)
      .slice(-length);
    return [
      h("ol.history", { reversed: true }, entries.flatMap(item).reverse()),
      entries[0]?.seq > 1 && h("button.button.small", { onclick }, _("Earlier moves")),
    ];
  }

  return { order: 10, tab: { id: "history", icon: "history", title: () => _("History"), draw } };
};
