// Which of the panels' tabs is open: one always beside the table, or at most one over it.
import { findAll } from "../dom.js";
import { redraw } from "../draw.js";
import { closeSheet, onSheetChange, openSheet, showSheet, usesSheets } from "./sheets.js";

/** @import { Panels } from "./panels.js" */

/** The sheet with the match's heading, its tools, and the tabs that have no icon. */
export const MORE = "more";

export class Tabs {
  #panels;
  /** @type {string | undefined} */
  #chosen;
  /**
   * The tab that the panels were last told is open.
   * @type {string | undefined}
   */
  #announced;

  /** @param {Panels} panels */
  constructor(panels) {
    this.#panels = panels;
    onSheetChange(() => this.update());
  }

  /** The id of the open tab. */
  get open() {
    const ids = this.#panels.tabs.map(({ id }) => id);
    if (usesSheets()) return [...ids, MORE].find((id) => id === openSheet());
    // A tab that merely arrived before the history would open, and fetch its content for nothing.
    const first = ids.includes("history") ? ids[0] : undefined;
    return ids.find((id) => id === this.#chosen) ?? first;
  }

  /** Whether a sheet is over the table. */
  get covering() {
    return usesSheets() && this.open !== undefined;
  }

  /** @param {string} id */
  choose(id) {
    this.#chosen = id;
    if (usesSheets()) showSheet(id);
    // Choosing a tab again tries again whatever failed to load.
    if (id === this.#announced) this.#announced = undefined;
    this.update();
  }

  /** Uncover the table. */
  close() {
    closeSheet();
    this.update();
  }

  /** Tell the panels what has opened and closed, and redraw. */
  update() {
    const [before, now] = [this.#announced, this.open];
    this.#announced = now;
    const hadFocus = document.activeElement?.closest(".sheets");
    const [opener] = findAll("#tabs [aria-selected=true]");
    if (before !== now) {
      this.#panels.tell(({ tab }) => tab && tab.id === before && tab.onClose?.());
      this.#panels.tell(({ tab }) => tab && tab.id === now && tab.onOpen?.());
    }
    redraw();
    if (hadFocus && before !== now) (findAll(`#${now}-panel`)[0] ?? opener)?.focus();
  }
}
