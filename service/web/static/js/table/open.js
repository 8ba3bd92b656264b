// Wires a table together.
import { Problem, get } from "../api.js";
import { byId, h } from "../dom.js";
import { _ } from "../words.js";
import { mountBoard } from "./board.js";
import { mountKeys } from "./keys.js";
import { mountPrompt } from "./prompt.js";
import { mountSide } from "./side.js";
import { Table } from "./table.js";
import { mountWaitingRoom } from "./waiting-room.js";

const RETRY = 2000;

async function load(id, onShow) {
  const view = await get(`/matches/${id}`, { anonymous: onShow ? 1 : null });
  const table = new Table(view, onShow);
  [table.game] = await Promise.all([import(`../games/${view.game}.js`), table.log.loadRecent(view.seq)]);
  return table;
}

/** The table of a match, or null if this viewer may not see it. */
export async function openTable(id, { onShow = false } = {}) {
  const offline = h("p.notice.warning", { role: "status", id: "offline", hidden: true }, _("Connection lost. Trying again…"));
  byId("notices").append(offline);
  let table;
  while (!table) {
    try {
      table = await load(encodeURIComponent(id), onShow);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      offline.hidden = !error.passing;
      if (!error.passing) return null;
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
  offline.hidden = true;
  table.on("connection", (online) => (offline.hidden = online));
  for (const mount of [mountSide, mountBoard, mountPrompt, mountWaitingRoom, mountKeys]) mount(table);
  return table;
}
