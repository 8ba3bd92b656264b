// A table's panels. Every call into one is isolated, so one that fails stops nothing else.
import { h } from "../dom.js";
import { isolated, redraw } from "../draw.js";
import { _ } from "../words.js";

/** @import { Content } from "../types/dom.js" */
/** @import { MakePanel, Panel } from "../types/panel.js" */
/** @import { Table } from "./table.js" */

/** Stands in for a part of the page that has failed. */
export const failureNotice = () =>
  h(
    "div.notice.offer.failure",
    { role: "alert" },
    h("p", null, _("Part of this page is not working.")),
    h("button.button.small", { onclick: () => location.reload() }, _("Reload")),
  );

export class Panels {
  #table;
  /** @type {Panel[]} */
  #all = [];
  /** Whether any has failed. */
  failed = false;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {{ panel: MakePanel } | Promise<{ panel: MakePanel }>} loading */
  async add(loading) {
    await this.#guarded(async () => {
      const panel = await (await loading).panel(this.#table);
      if (!panel) return;
      this.#all = [...this.#all, panel].sort((one, other) => one.order - other.order);
      this.#guarded(() => panel.onView?.(this.#table.view));
    });
    this.#table.tabs.update();
  }

  /**
   * What the panels draw in one slot.
   * @param {(panel: Panel) => Content} slot
   * @returns {Content}
   */
  draw(slot) {
    return this.#all.map((panel) => {
      const content = isolated(() => [slot(panel)]);
      if (!content) this.#fail();
      return content;
    });
  }

  /**
   * Call a listener of every panel. The promise never rejects.
   * @param {(panel: Panel) => unknown} listener
   */
  async tell(listener) {
    await Promise.all(this.#all.map((panel) => this.#guarded(() => listener(panel))));
  }

  get tabs() {
    return this.#all.flatMap((panel) => panel.tab ?? []);
  }

  /** The notebook's page for the moment on screen, if a panel has one. */
  get notebookPage() {
    return this.#all.map((panel) => panel.notebookPage?.()).find(Boolean);
  }

  get guide() {
    return this.#all.map((panel) => panel.guide?.()).find(Boolean);
  }

  /** @param {() => unknown} work */
  async #guarded(work) {
    try {
      await work();
    } catch (error) {
      reportError(error);
      this.#fail();
    }
  }

  #fail() {
    if (this.failed) return;
    this.failed = true;
    redraw();
  }
}
