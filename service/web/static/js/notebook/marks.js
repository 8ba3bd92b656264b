// A seat's private marks, round by round. A change shows at once, and is sent by itself, so that
// it leaves alone what other windows have marked.
import { asProblem, get, ignoreProblem, send } from "../api.js";
import { toast } from "../dialogs.js";
import { redraw } from "../draw.js";
import { attempt } from "../handlers.js";
import { thisTab } from "../storage.js";

/** @import { Table } from "../table/table.js" */
/** @import { RoundMarks } from "../types/board.js" */
/** @typedef {{ round: number, name: string, value: string }} Change A blank value removes. */
/** @typedef {{ round: number, marks: Record<string, string> | null }} Answer */

const TYPING_PAUSE_MS = 1000;

export class Marks {
  #table;
  #key;
  #otherWindows;
  /**
   * What the server is known to have, by round.
   * @type {Map<number, Answer["marks"]>}
   */
  #saved = new Map();
  /**
   * What it does not have yet. This outlasts a reload.
   * @type {Change[]}
   */
  #unsaved;
  /**
   * The field that is being typed in. The server trims what it saves, which must not show here.
   * @type {Change | undefined}
   */
  #typing;
  #pause = 0;
  /** Requests go one at a time, so that no answer is older than the one before. */
  #queue = Promise.resolve();

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#key = `marks:${table.id}:${table.seat}`;
    this.#unsaved = JSON.parse(thisTab.get(this.#key) || "[]");
    this.#otherWindows = new BroadcastChannel(this.#key);
    this.#otherWindows.onmessage = () => this.refresh();
  }

  get loaded() {
    return this.#saved.size > 0;
  }

  get allSaved() {
    return this.#unsaved.length === 0;
  }

  /** @param {number} round */
  knows(round) {
    return this.#saved.has(round);
  }

  /**
   * @param {number} round
   * @returns {RoundMarks}
   */
  of(round) {
    return {
      get: (name) => {
        const changes = [this.#typing, ...this.#unsaved];
        const change = changes.find((each) => each?.round === round && each.name === name);
        return (change?.value ?? this.#saved.get(round)?.[name]) || undefined;
      },
      set: (name, value = "") => this.#change({ round, name, value }, 0),
      type: (name, value) => this.#type({ round, name, value }),
      stopTyping: () => {
        this.#typing = undefined;
        if (!this.allSaved) this.#saveIn(0);
      },
    };
  }

  /**
   * A round starts with no marks, but text is not taken from under someone who is typing it.
   * @param {number} round
   */
  carryInto(round) {
    if (this.#typing && this.#typing.round < round) this.#type({ ...this.#typing, round });
  }

  /** Send what is unsaved, and fetch the marks of the round on screen. */
  refresh() {
    const work = async () => {
      await this.#save();
      const { id, view } = this.#table;
      this.#accept(await get(`/matches/${id}/notebook`, { at: view.seq }));
    };
    return this.#inTurn(() => work().catch(ignoreProblem));
  }

  /** @param {Change} change */
  #type(change) {
    this.#typing = change;
    this.#change(change, TYPING_PAUSE_MS);
  }

  /**
   * @param {Change} change
   * @param {number} delay
   */
  #change(change, delay) {
    const { round, name } = change;
    const others = this.#unsaved.filter((each) => each.round !== round || each.name !== name);
    this.#keep([...others, change]);
    this.#saveIn(delay);
    redraw();
  }

  /** @param {Change[]} unsaved */
  #keep(unsaved) {
    this.#unsaved = unsaved;
    thisTab.set(this.#key, JSON.stringify(unsaved));
  }

  /** @param {number} delay */
  #saveIn(delay) {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#inTurn(() => this.#save()), delay);
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    this.#queue = this.#queue.then(() => attempt(work));
    return this.#queue;
  }

  async #save() {
    const path = `/matches/${this.#table.id}/notebook/marks`;
    for (const change of this.#unsaved) {
      const { round, name, value } = change;
      try {
        this.#accept(await send("PATCH", path, { round, marks: { [name]: value.trim() || null } }));
        this.#otherWindows.postMessage(null);
      } catch (error) {
        // One that did not get through is sent again later. One that is refused would be again.
        const problem = asProblem(error);
        if (problem.temporary) throw problem;
        toast(problem.message);
      }
      this.#keep(this.#unsaved.filter((each) => each !== change));
    }
  }

  /** @param {Answer} answer */
  #accept({ round, marks }) {
    this.#saved.set(round, marks);
  }
}
