// Loads a match and puts its table on the page.
import { get, Problem } from "../api.js";
import { art, byId, h } from "../dom.js";
import { mount } from "../draw.js";
import { gameOf, loadBoard } from "../games.js";
import { loadScript, persistently } from "../loading.js";
import { sleep } from "../timing.js";
import { _ } from "../words.js";
import { closedTable, noSuchTable } from "./joining.js";
import { focusWhatIsLit, listenToKeys } from "./keyboard.js";
import { Log } from "./log.js";
import { failureNotice } from "./panels.js";
import { pageTitle, screen, withoutTable } from "./screen.js";
import { Table } from "./table.js";
import { fetchInvite } from "./waiting-room.js";

/** @import { View } from "../types/api.js" */
/** @import { Content } from "../types/dom.js" */
/** @import { MakePanel } from "../types/panel.js" */

const RECENT_ENTRIES = 60;
/** A panel that takes longer than this to load joins a table that is already running. */
const PANELS_WAIT_MS = 1500;

const root = byId("table-page");

/**
 * Show something in place of a table.
 * @param {() => Content} describe
 */
export function showInstead(describe) {
  mount(root, () => withoutTable(describe()));
}

/** @param {string} title */
const noBoard = (title) =>
  h(
    "div.blank",
    null,
    art("seedling"),
    h("h1", null, _("%(game)s cannot be shown in a browser here.", { game: title })),
    h("a.button.primary", { href: "/" }, _("Back to the games")),
  );

/**
 * @param {string} id
 * @param {boolean} onShow
 * @param {number} seq
 */
async function load(id, onShow, seq) {
  const log = new Log(encodeURIComponent(id), { anonymous: onShow ? 1 : null });
  /** @param {number} until */
  const recent = (until) => log.read(Math.max(0, until - RECENT_ENTRIES), until);
  /** @type {() => Promise<View>} */
  const fetchView = () => get(`/matches/${log.id}`, log.query);
  const [view, early] = await persistently(() => Promise.all([fetchView(), recent(seq)]));
  if (onShow && view.seat !== null) throw new Error("A table on show was sent a seat's view.");
  const game = gameOf(view.game);
  if (!game.playable) return void showInstead(() => noBoard(game.title));
  const [board, entries] = await Promise.all([
    loadBoard(game.id),
    view.seq === seq ? early : persistently(() => recent(view.seq)),
  ]);
  log.add(entries);
  return new Table(view, log, board, onShow);
}

/**
 * Resolves to the table, or to nothing if the page says instead why there is none.
 * @param {string} id
 * @param {string[]} panelNames Of modules under js/, such as panels/history.
 * @param {{ onShow?: boolean, seq?: number }} [more] The `seq` that the match had as the page was made
 *   lets the view and the entries be fetched together.
 */
export async function openTable(id, panelNames, { onShow = false, seq = 0 } = {}) {
  const table = await load(id, onShow, seq).catch(async (error) => {
    if (error instanceof Problem) return showInstead(onShow ? noSuchTable : await closedTable(id));
    showInstead(failureNotice);
    reportError(error);
  });
  if (!table) return;
  const adding = panelNames.map((name) => {
    /** @type {Promise<{ panel: MakePanel }>} */
    const loading = loadScript(`static/js/${name}.js`);
    return table.panels.add(loading);
  });
  await Promise.race([Promise.all(adding), sleep(PANELS_WAIT_MS)]);

  document.body.dataset.game = table.game.id;
  mount(
    root,
    () => screen(table),
    () => {
      document.title = pageTitle(table);
      focusWhatIsLit(table);
    },
  );
  listenToKeys(table);
  table.feed.start();
  fetchInvite(table);
  return table;
}
