// A move being built by touches. The game names the touches that make each action of the prompt;
// whatever can come next is lit. Nothing here knows a rule.
import { Problem, post } from "../api.js";
import { confirmed, toast } from "../dialogs.js";

/** The touch that sends a move which one touch would otherwise make by accident. */
export const GO = "go";

export class Move {
  prompt = null;
  picks = [];
  /** What is said about the thing last touched. */
  note = null;
  /** "building", "sending", "sent" or "unsent". */
  state = "building";
  #paths = [];
  #action = null;

  constructor(table) {
    this.table = table;
  }

  ask(prompt) {
    if (prompt?.id === this.prompt?.id) return;
    Object.assign(this, { prompt, picks: [], note: null, state: "building" });
    this.#paths = (prompt?.actions ?? []).flatMap((action) =>
      this.table.game.touches(action).map((keys) => ({ action, keys })));
  }

  #open(depth = this.picks.length) {
    const made = this.picks.slice(0, depth);
    return this.#paths.filter(({ keys }) => made.every((pick, index) => keys[index] === pick.key));
  }

  /** The actions that the touches so far could still become. */
  get actions() {
    return this.#open().map((path) => path.action);
  }

  next(depth = this.picks.length) {
    if (this.state !== "building") return [];
    return [...new Set(this.#open(depth).map(({ keys }) => keys[depth]))].filter(Boolean);
  }

  /** The rule that keeps a thing from being chosen. */
  #objection(key) {
    const barred = this.prompt?.barred ?? [];
    return barred.find(({ action }) => this.table.game.touches(action)[0][0] === key)?.rule;
  }

  /** What makes a button touchable. `id` tells apart things with one key, such as two beets. */
  touchable(key, { id = key, note } = {}) {
    const picked = this.picks.some((pick) => pick.id === id);
    const lit = !picked && this.next().includes(key);
    return {
      "data-key": key,
      "data-lit": lit,
      "data-dim": Boolean(this.prompt) && !lit && !picked && !this.next(0).includes(key),
      "aria-pressed": picked && "true",
      onclick: () => this.#touch({ key, id }, note),
    };
  }

  #touch(pick, note) {
    if (this.state !== "building") return;
    const again = this.picks.findIndex(({ id }) => id === pick.id);
    if (again === 0 && this.picks.length === 1 && this.next().includes(GO)) return this.#touch({ key: GO });
    let depth = this.picks.length;
    while (depth >= 0 && !this.next(depth).includes(pick.key)) depth--;
    if (again >= 0) this.#set(this.picks.slice(0, again), null);
    else if (depth < 0) this.#set([], note && { ...note, rule: this.#objection(pick.key) });
    else this.#set([...this.picks.slice(0, depth), pick], note ?? this.note);
    const whole = this.#open().find(({ keys }) => keys.length === this.picks.length);
    if (whole) this.#finish(whole.action);
    else if (this.picks.length) this.table.emit("touch");
  }

  #set(picks, note) {
    Object.assign(this, { picks, note });
    this.table.redraw();
  }

  clear() {
    if (this.state === "building") this.#set([], null);
  }

  async #finish(action) {
    const { prompt } = this;
    const question = this.table.game.confirmation(action, prompt);
    if (question && !(await confirmed(question))) return this.clear();
    if (prompt !== this.prompt) return;
    this.#action = action;
    this.send();
  }

  /** Safe to repeat: the server takes the same answer to a prompt only once. */
  async send() {
    const { table, prompt } = this;
    const become = (state) => {
      if (prompt === this.prompt) this.state = state;
      table.redraw();
    };
    become("sending");
    try {
      const view = await post(`/matches/${table.id}/actions`, { prompt: prompt.id, action: this.#action });
      become("sent");
      await table.accept(view);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      become(error.passing ? "unsent" : "building");
      if (error.passing) return;
      this.clear();
      toast(error.message);
      await table.feed.check();
    }
  }
}
