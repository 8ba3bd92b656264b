// Where each part of a table's page goes.
import { h } from "../dom.js";
import { isolated } from "../draw.js";
import { _, siteName } from "../words.js";
import { felt, ticker } from "./felt.js";
import { failureNotice } from "./panels.js";
import { headline, promptBar } from "./prompt.js";
import { side } from "./side.js";
import { waitingRoom } from "./waiting-room.js";

/** @import { Content } from "../types/dom.js" */
/** @import { Table } from "./table.js" */

/** @param {boolean} online */
const offlineNotice = (online) =>
  h(
    "p.notice.warning.outage",
    { id: "offline", role: "status", hidden: online },
    _("Connection lost. Trying again…"),
  );

/**
 * The page while it has no table.
 * @param {Content} content
 */
export const withoutTable = (content) =>
  h("div.no-table", { key: "empty" }, h("div", { id: "board" }, content));

/** @param {Table} table */
export function screen(table) {
  const { view, panels } = table;
  const dealt = view.table !== null;
  const inert = table.tabs.covering;
  return [
    h(
      "div.play",
      { id: "match" },
      h(
        "div.news",
        null,
        h(
          "div.notices",
          { id: "notices" },
          panels.draw((panel) => panel.notice?.()),
          panels.failed && failureNotice(),
          offlineNotice(table.online),
        ),
        dealt && isolated(() => ticker(table)),
      ),
      h(
        "div.board",
        { id: "board", "data-seq": view.seq, inert },
        isolated(() => (dealt ? felt(table) : waitingRoom(table)), failureNotice()),
      ),
      h(
        "div.bar",
        { inert },
        dealt && table.live && isolated(() => promptBar(table), failureNotice()),
        panels.draw((panel) => panel.bar?.()),
      ),
    ),
    side(table),
  ];
}

/**
 * The browser tab's title, which says when it is the viewer's turn.
 * @param {Table} table
 */
export function pageTitle(table) {
  const { live, move, latestView } = table;
  const idle = live ? headline(table) : _("Replay");
  const asked = live ? move.prompt : latestView.prompt;
  return `${asked ? `● ${_("Your turn")}` : idle} · ${table.game.title} · ${siteName}`;
}
