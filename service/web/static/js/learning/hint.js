// At a table with no other person: a good move, made ready to send, and why it is good.
import { get } from "../api.js";
import { h, icon } from "../dom.js";
import { handler } from "../handlers.js";
import { hasOtherPeople } from "../seats.js";
import { _ } from "../words.js";

/** @import { Hint } from "../types/api.js" */
/** @import { MakePanel } from "../types/panel.js" */

/** @type {MakePanel} */
export const panel = (table) => {
  const { move } = table;
  if (table.seat === null || !table.game.features.includes("hints")) return;
  let why = "";

  const onclick = handler(async () => {
    const { prompt } = move;
    /** @type {Hint} */
    const hint = await get(`/matches/${table.id}/hint`);
    if (prompt !== move.prompt || move.state !== "building") return;
    why = hint.why;
    move.prepare(hint.action);
  });

  function promptButtons() {
    const isAtStart = move.prompt && move.state === "building" && !move.picks.length;
    if (!isAtStart || hasOtherPeople(table.view, table.seat)) return null;
    return h("button.dismiss.hint", { onclick }, icon("bulb"), _("Hint"));
  }

  const notice = () => move.isPrepared && h("p.notice", { id: "hint", role: "status" }, why);
  return { order: 98, promptButtons, notice };
};
