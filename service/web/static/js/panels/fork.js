// In a replay, the way to play on from the moment on screen.
import { handler } from "../handlers.js";
import { loadScript } from "../loading.js";
import { tool } from "../table/side.js";
import { _ } from "../words.js";

/** @import { MakePanel } from "../types/panel.js" */

/** @type {MakePanel} */
export const panel = (table) => {
  if (!table.game.features.includes("forks")) return;

  async function offer() {
    const { seq, seat, waiting_for } = table.view;
    /** @type {typeof import("../learning/fork-dialog.js")} */
    const { offerFork } = await loadScript("static/js/learning/fork-dialog.js");
    offerFork(table, seq, seat ?? table.seat ?? waiting_for[0]);
  }

  function tools() {
    const { live, log, view } = table;
    const canGoOn = !live && view.seq <= log.openUntil && view.waiting_for.length > 0;
    return canGoOn && tool(_("Play on from here"), handler(offer));
  }

  return { order: 22, tools };
};
