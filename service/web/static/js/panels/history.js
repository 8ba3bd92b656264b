// What has happened, newest first.
import { attempt } from "../dialogs.js";
import { draw, h } from "../dom.js";
import { eventOf } from "../table/log.js";
import { sentences } from "../table/sentences.js";
import { _ } from "../words.js";

const PAGE = 60;

export function mount(table) {
  const panel = table.addTab({ id: "history", title: _("History"), order: 10 });
  let length = PAGE;

  function item(entry) {
    const lines = sentences(entry, table);
    const milestone = ["round_began", "round_ended", "ended"].some((type) => eventOf(entry, type));
    return lines.length > 0 && h("li", { "data-milestone": milestone }, lines.map((line) => h("p", null, line)));
  }

  const earlier = attempt(async () => {
    await table.shownLog.loadAll();
    length += 3 * PAGE;
    redraw();
  });

  function redraw() {
    const entries = table.shownLog.entries.filter((entry) => entry.seq <= table.view.seq).slice(-length);
    draw(panel,
      h("ol.history", { reversed: true }, entries.toReversed().map(item)),
      entries[0]?.seq > 1 && h("button.button.small", { onclick: earlier }, _("Earlier moves")));
  }

  table.on("view", redraw);
}
