// At a public table to which nobody comes: bots instead.
import { post } from "../api.js";
import { h } from "../dom.js";
import { redraw } from "../draw.js";
import { handler } from "../handlers.js";
import { startQuickPlay } from "../new-match.js";
import { hosting } from "../table/waiting-room.js";
import { _ } from "../words.js";

/** @import { View } from "../types/api.js" */
/** @import { MakePanel } from "../types/panel.js" */

const WAIT_MS = 30_000;

/** @type {MakePanel} */
export const panel = (table) => {
  let waited = false;
  let timer = 0;
  let seq = 0;

  const openSeats = () => {
    const { players } = table.latestView;
    return [...players.keys()].filter(
      (seat) => !players[seat].taken && players[seat].challenge !== "kept",
    );
  };

  /** @param {View} view */
  function onView(view) {
    if (waited || view.seq === seq) return;
    seq = view.seq;
    // From the last arrival, so that a reload does not start it again. A wrong clock cannot add to it.
    const left = Math.min(WAIT_MS, Date.parse(view.updated_at) + WAIT_MS - Date.now());
    clearTimeout(timer);
    timer = setTimeout(() => {
      waited = true;
      redraw();
    }, left);
  }

  async function seatBots() {
    const level = table.game.usual_bot;
    for (const seat of openSeats()) await table.request("POST", "bots", { seat, level });
  }

  /** Only the host can seat a bot, and may have gone. */
  async function leaveForBots() {
    await table.feed.stopFor(() => post(`/matches/${table.id}/leave`));
    await startQuickPlay(table.game.id);
  }

  function inRoom() {
    if (!table.live || table.view.status !== "open" || !openSeats().length) return null;
    const [label, work] = hosting()
      ? [_("Fill the table with bots"), seatBots]
      : [_("Leave and play against bots"), leaveForBots];
    const text = waited
      ? _("Nobody else has come yet. You can wait, or play now.")
      : _("This table is listed for anyone to join.");
    return h(
      "div.notice.offer.bot-offer",
      null,
      h("p", { role: "status" }, text),
      waited && h("button.button.small.primary", { onclick: handler(work) }, label),
    );
  }

  return { order: 20, onView, inRoom };
};
