// A match's entries as one viewer may see them: the latest ones, and earlier ones on request.
import { get } from "../api.js";

const RECENT = 60;

export const eventOf = (entry, type) => entry.events.find((event) => event.type === type);

export class Log {
  entries = [];

  constructor(id, query) {
    Object.assign(this, { id, query });
  }

  get last() {
    return this.entries.at(-1)?.seq ?? 0;
  }

  get complete() {
    return this.entries[0]?.seq === 1;
  }

  at(seq) {
    return this.entries[seq - this.entries[0].seq];
  }

  /** Entries may come twice, from the feed and from a read. Says whether any was new. */
  add(entries) {
    const before = this.last;
    for (const entry of entries) if (entry.seq === this.last + 1) this.entries.push(entry);
    return this.last > before;
  }

  async read(after, until = Infinity) {
    const entries = [];
    while (after !== null && after < until) {
      const page = await get(`/matches/${this.id}/log`, { ...this.query, after });
      entries.push(...page.entries);
      after = page.next;
    }
    return entries;
  }

  async loadRecent(seq) {
    this.entries = await this.read(Math.max(0, seq - RECENT));
  }

  async loadAll() {
    if (this.complete) return;
    const read = await this.read(0, this.entries[0]?.seq);
    const first = this.entries[0]?.seq ?? Infinity;
    this.entries = [...read.filter((entry) => entry.seq < first), ...this.entries];
  }
}
