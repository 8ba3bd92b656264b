// Playing by keyboard: focus follows what is lit, arrows move within it, Escape starts again.
import { findAll } from "../dom.js";

/** @import { Table } from "./table.js" */

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Whether the reader last used a key, and not a pointer. */
export let byKeyboard = false;

/** @param {string} selector */
const focusIsOn = (selector) => Boolean(document.activeElement?.matches(selector));

/**
 * Whether a key press belongs to a dialog, a field, the tabs or the browser. A menu or a checkbox
 * has no need of left and right, so it leaves them to the replay.
 * @param {KeyboardEvent} event
 */
export const isForSomethingElse = (event) => event.altKey || event.metaKey || isBusyElsewhere();

const isBusyElsewhere = () =>
  Boolean(document.querySelector("dialog[open]")) ||
  focusIsOn("input:not([type=checkbox]), textarea, [role=tab]");

const isAtTheTable = () => !isBusyElsewhere() && focusIsOn("body, #board *, #prompt *");

/**
 * Call after each redraw.
 * @param {Table} table
 */
export function focusWhatIsLit({ move }) {
  if (!byKeyboard || !isAtTheTable() || focusIsOn("[data-lit], .pile")) return;
  const onlyReading = move.note && !move.picks.length;
  if (!onlyReading) (findAll("[data-key=go]")[0] ?? findAll("[data-lit]")[0])?.focus();
}

/** @param {Table} table */
export function listenToKeys(table) {
  addEventListener("pointerdown", () => {
    byKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    byKeyboard = true;
    if (isForSomethingElse(event) || !isAtTheTable() || !table.live) return;
    if (event.key === "Escape") table.move.clear();
    const step = STEPS[event.key];
    const lit = findAll("[data-lit]");
    if (!step || !lit.length) return;
    event.preventDefault();
    const at = lit.findIndex((element) => element.matches(":focus"));
    lit.at(at < 0 ? 0 : (at + step) % lit.length)?.focus();
  });
}
