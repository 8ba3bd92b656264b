// Keeps a tournament up to date. Asking with the last seq costs the server almost nothing.
import { asProblem, get } from "../api.js";
import { persistently } from "../loading.js";
import { linkFor } from "../share.js";
import { onReturn } from "../timing.js";
import { isOver } from "./words.js";

/** @import { Tournament } from "../types/api.js" */

const LIVE_CLOCK_SECONDS = 600;
const LIVE_MS = 1500;
const BY_TURN_MS = 10_000;

export class Following {
  /** @type {Tournament | undefined} */
  tournament;
  /** Whether there is none that this reader may see. */
  isClosed = false;
  #onChange;
  #timer = 0;

  /**
   * @param {string} id
   * @param {(before: Tournament | undefined) => void} onChange
   */
  constructor(id, onChange) {
    this.path = `/tournaments/${encodeURIComponent(id)}`;
    this.#onChange = onChange;
    // In whole, since names change without an entry.
    onReturn(() => this.#look());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#look());
    this.#look();
  }

  /** @param {Tournament | undefined} now It is dropped if a newer one has come. */
  accept(now) {
    const before = this.tournament;
    if (now && now.seq >= (before?.seq ?? 0)) {
      this.tournament = now;
      this.isClosed = false;
      this.#onChange(before);
    }
    clearTimeout(this.#timer);
    const held = this.tournament;
    if (!held || isOver(held) || document.hidden) return;
    const isLive = held.status === "open" || held.turn_seconds <= LIVE_CLOCK_SECONDS;
    this.#timer = setTimeout(() => this.#look(held.seq), isLive ? LIVE_MS : BY_TURN_MS);
  }

  /** @param {number} [after] */
  async #look(after) {
    try {
      this.accept(await persistently(() => get(this.path, { after })));
    } catch (error) {
      asProblem(error);
      this.isClosed = true;
      this.tournament = undefined;
      this.#onChange(undefined);
    }
  }
}

/**
 * The link that lets someone in or, failing that, lets them watch.
 * @param {Tournament} tournament
 */
export function linkTo({ id, invite, visibility }) {
  const fragment = invite && visibility !== "public" ? `#invite=${invite}` : "";
  return linkFor(`/t/${id}${fragment}`);
}
