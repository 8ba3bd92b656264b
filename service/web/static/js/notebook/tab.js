// What is in the Notebook tab: the game's own drawing of a page, with the seat's marks.
import { h } from "../dom.js";
import { redraw } from "../draw.js";
import { poll } from "../poll.js";
import { sentences } from "../table/sentences.js";
import { _ } from "../words.js";
import { Marks } from "./marks.js";

/** @import { Table } from "../table/table.js" */
/** @import { NotebookTab, RoundMarks } from "../types/board.js" */
/** @import { NotebookPages } from "./pages.js" */

/** @type {RoundMarks} */
const NO_MARKS = { get: () => undefined, set() {}, type() {}, stopTyping() {} };

/**
 * @param {Table} table
 * @param {NotebookPages} pages
 * @param {NotebookTab} drawing
 */
export function notebookTab(table, pages, drawing) {
  const marks = table.seat === null ? undefined : new Marks(table);
  const isOpen = () => table.tabs.open === "notebook";
  let odds = false;
  let wasLive = table.live;
  /** The page waits for its marks, so that it is not first drawn without them. */
  let ready = false;

  /** @param {boolean} on */
  function showOdds(on) {
    odds = on;
    redraw();
  }

  async function onOpen() {
    await marks?.refresh();
    ready = true;
    redraw();
  }

  function onView() {
    const { live, view } = table;
    const playingOn = live && wasLive;
    wasLive = live;
    if (playingOn) marks?.carryInto(view.round);
    else if (isOpen() && !marks?.knows(view.round)) marks?.refresh();
  }

  function draw() {
    const { page } = pages;
    if (!table.view.table) return h("p.muted", null, _("The notebook opens with the first deal."));
    if (pages.failed) {
      const again = h("button.button.small", { onclick: () => pages.fetch() }, _("Try again"));
      return h("p", { role: "alert" }, _("The notebook could not be loaded."), " ", again);
    }
    if (!page || !ready) return null;
    const own = table.eyes === null && page.seat === table.seat ? marks : undefined;
    return drawing.draw({
      page,
      marks: own?.of(table.live ? table.view.round : page.round) ?? NO_MARKS,
      odds,
      view: table.view,
      ownSeat: table.seat,
      allCardsUp: table.eyes === "all",
      editable: table.live && Boolean(marks?.loaded),
      sentences: (entry) => sentences(entry, table),
      showOdds,
    });
  }

  // Marks are not on the feed, and another device may be making some.
  if (marks) {
    poll(async () => {
      if (isOpen() || !marks.allSaved) await marks.refresh();
      return false;
    });
  }
  return { onOpen, onView, draw };
}
