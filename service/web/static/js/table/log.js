// A match's entries as one viewer may see them: the latest ones, and earlier ones on request.
import { get } from "../api.js";

/** @import { Query } from "../api.js" */
/** @import { CommonEvent, Entry } from "../types/api.js" */

/**
 * @template {CommonEvent["type"]} T
 * @param {Entry | undefined} entry
 * @param {T} type
 */
export function eventOf(entry, type) {
  const event = entry && commonEvents(entry).find((each) => each.type === type);
  return /** @type {Extract<CommonEvent, { type: T }> | undefined} */ (event);
}

/**
 * An entry's events, for code that looks only at those which every game has.
 * @param {Entry} entry
 */
export const commonEvents = ({ events, extra_events = [] }) =>
  /** @type {CommonEvent[]} */ ([...extra_events, ...events]);

/**
 * Whether an entry has a result to show: it tallies a round, or cuts the match short.
 * @param {Entry | undefined} entry
 */
export const hasResult = (entry) => Boolean(eventOf(entry, "tallied") ?? eventOf(entry, "claimed"));

export class Log {
  /**
   * In order, with no gaps.
   * @type {Entry[]}
   */
  entries = [];

  /**
   * @param {string} id
   * @param {Query} query Says through whose eyes.
   */
  constructor(id, query) {
    this.id = id;
    this.query = query;
  }

  get last() {
    return this.entries.at(-1)?.seq ?? 0;
  }

  get ended() {
    return Boolean(eventOf(this.entries.at(-1), "ended"));
  }

  /** The entries that began a round. */
  get deals() {
    return this.entries.filter((entry) => eventOf(entry, "round_began"));
  }

  /** The last entry of a round that has been tallied. Other eyes than one's own see no further. */
  get openUntil() {
    if (this.ended) return this.last;
    const tally = this.lastResult();
    return tally ? tally.seq - 1 : 0;
  }

  /** How many moves the seats have made up to an entry. It needs the whole log. */
  movesUntil(until = this.last) {
    return this.entries.filter(({ seq, seat }) => seq <= until && seat !== null).length;
  }

  /** The latest entry that has a result, up to and including one. */
  lastResult(until = this.last) {
    return this.entries.findLast((entry) => entry.seq <= until && hasResult(entry));
  }

  /**
   * The event that ended the round of a tally. Entries that are not moves can come between them.
   * @param {Entry} tally
   */
  endingOf(tally) {
    const lastMove = this.entries.findLast((entry) => entry.seq < tally.seq && entry.action);
    return eventOf(lastMove, "round_ended");
  }

  /**
   * @param {number} seq
   * @returns {Entry | undefined}
   */
  at(seq) {
    return this.entries[seq - (this.entries[0]?.seq ?? 0)];
  }

  /**
   * An entry may come twice, from the feed and from a read. The second is dropped.
   * @param {Entry[]} entries
   */
  add(entries) {
    for (const entry of entries) {
      if (!this.entries.length || entry.seq === this.last + 1) this.entries.push(entry);
    }
  }

  /**
   * Fetch the entries after one, up to and including another.
   * @param {number} after
   * @param {number} until
   */
  async read(after, until) {
    const entries = [];
    /** @type {number | null} */
    let next = after;
    while (next !== null && next < until) {
      /** @type {{ entries: Entry[], next: number | null }} */
      const page = await get(`/matches/${this.id}/log`, { ...this.query, after: next });
      entries.push(...page.entries);
      next = page.next;
    }
    return entries.filter((entry) => entry.seq <= until);
  }

  /** Fetch every entry before those held. With none held, that is the whole log. */
  async loadAll() {
    const first = () => this.entries[0]?.seq ?? Number.POSITIVE_INFINITY;
    const earlier = await this.read(0, first() - 1);
    this.entries = [...earlier.filter((entry) => entry.seq < first()), ...this.entries];
  }
}
