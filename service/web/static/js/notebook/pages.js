// The notebook's page for the moment on screen: from the feed if it came there, or else fetched.
import { get, ignoreProblem } from "../api.js";
import { redraw } from "../draw.js";

/** @import { Table } from "../table/table.js" */
/** @import { Notebook } from "../types/api.js" */

export class NotebookPages {
  /** @type {Notebook | undefined} */
  page;
  failed = false;
  #table;
  #fetching = false;
  #outdated = false;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** Turn to the moment that is now on screen. */
  async follow() {
    const fed = this.#table.notebook;
    if (!fed) return this.fetch();
    this.page = fed;
    this.failed = false;
  }

  /** Calls made while one is on its way become a single further request. */
  async fetch() {
    this.#table.feed.includeNotebook();
    this.#outdated = this.#table.view.table !== null;
    if (this.#fetching) return;
    this.#fetching = true;
    while (this.#outdated) {
      this.#outdated = false;
      await this.#fetchOnce();
    }
    this.#fetching = false;
    redraw();
  }

  async #fetchOnce() {
    const { id, view, eyes } = this.#table;
    /** @type {Promise<Notebook>} */
    const request = get(`/matches/${id}/notebook`, { odds: true, at: view.seq, as: eyes });
    const page = await request.catch(ignoreProblem);
    if (view.seq !== this.#table.view.seq || eyes !== this.#table.eyes) return;
    this.page = page;
    this.failed = !page;
  }
}
