// For whoever runs an open table, which can change if its host goes: freeing a seat.
import { confirmed } from "../dialogs.js";
import { h } from "../dom.js";
import { handler } from "../handlers.js";
import { seatName, shortName } from "../seats.js";
import { eventOf } from "../table/log.js";
import { fetchInvite, hosting } from "../table/waiting-room.js";
import { onReturn } from "../timing.js";
import { _ } from "../words.js";

/** @import { MakePanel } from "../types/panel.js" */

/** @type {MakePanel} */
export const panel = (table) => {
  /** @param {number} seat */
  async function free(seat) {
    const { view } = table;
    const question = {
      title: _("Free the seat of %(name)s?", { name: shortName(view, seat) }),
      text: _("They will be told, and cannot sit at this table again."),
      yes: _("Free the seat"),
    };
    if (view.players[seat].bot || (await confirmed(question)))
      await table.request("POST", "free-seat", { seat, at: view.seq });
  }

  /** @param {number} seat */
  function onChair(seat) {
    if (!hosting() || seat === table.seat || !table.view.players[seat].taken) return null;
    const label = _("Remove %(name)s", { name: seatName(table.view, seat) });
    const onclick = handler(() => free(seat));
    return h("button.button.small", { "aria-label": label, onclick }, _("Remove"));
  }

  onReturn(() => fetchInvite(table));
  return {
    order: 5,
    onChair,
    onView: (view) => eventOf(table.log.at(view.seq), "left") && fetchInvite(table),
  };
};
