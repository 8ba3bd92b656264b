// The draw for the first turn, shown for a few seconds to whoever has yet to move.
import { h } from "../dom.js";
import { redrawSoon } from "../draw.js";
import { avatar, mention, shortName } from "../seats.js";
import { eventOf } from "../table/log.js";
import { _ } from "../words.js";

/** @import { MakePanel } from "../types/panel.js" */

const SHOWN_MS = 4000;

/** @type {MakePanel} */
export const panel = (table) => {
  /** @type {number | undefined} */
  let drawn;
  let shown = false;

  function hide() {
    drawn = undefined;
    redrawSoon();
  }

  function onView() {
    const { log, view, seat } = table;
    const entry = log.entries.find((each) => each.seq <= view.seq && eventOf(each, "lot_drawn"));
    if (shown || !entry || document.hidden || !table.live || table.ended) return;
    shown = true;
    const late = seat === null ? view.seq > entry.seq : log.entries.some((e) => e.seat === seat);
    if (late) return;
    drawn = eventOf(entry, "lot_drawn")?.seat;
    setTimeout(hide, SHOWN_MS);
  }

  function notice() {
    if (drawn === undefined) return null;
    const seats = [...table.view.players.keys()];
    const tokens = seats.map((seat) => h("span", { "data-drawn": seat === drawn }, avatar(seat)));
    const whom = mention(drawn, drawn === table.seat ? _("you") : shortName(table.view, drawn));
    return h(
      "div.notice.offer.lot",
      { role: "status" },
      h("span.tokens", { "aria-hidden": "true" }, tokens),
      h("p", null, _("The lot gave the first turn to %(whom)s.", { whom })),
    );
  }

  document.addEventListener("visibilitychange", onView);
  return { order: 10, onView, onSend: hide, notice };
};
