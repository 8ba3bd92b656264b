// A move being built by touches. The board names the touches that make each action of the prompt,
// and whatever can come next is lit. Nothing here knows a rule.
import { asProblem } from "../api.js";
import { confirmed, toast } from "../dialogs.js";
import { redrawSoon } from "../draw.js";

/** @import { Prompt, Shapes } from "../types/api.js" */
/** @import { Note } from "../types/board.js" */
/** @import { Props } from "../types/dom.js" */
/** @import { Table } from "./table.js" */
/** @typedef {Shapes["action"]} Action */
/** @typedef {{ key: string, id: string }} Pick */
/** @typedef {{ action: Action, keys: string[] }} Path */
/** @typedef {"building" | "sending" | "sent" | "unsent"} State */

/** A last touch that only confirms. It is a button, so that reading the table never plays. */
export const GO = "go";

/**
 * Leave out the choice of a seat wherever there is only one to choose.
 * @param {Path[]} paths
 */
function withoutLoneTargets(paths) {
  /** @type {(keys: string[], depth: number) => boolean} */
  const isOnlyChoice = (keys, depth) =>
    paths
      .filter((other) => keys.slice(0, depth).every((key, index) => other.keys[index] === key))
      .every((other) => other.keys[depth] === keys[depth]);
  return paths.map(({ action, keys }) => ({
    action,
    keys: keys.filter(
      (key, depth) => !(key.startsWith("seat/") && keys[depth + 1] && isOnlyChoice(keys, depth)),
    ),
  }));
}

/** @type {(note: Note | undefined, rule: string | undefined) => Move["note"]} */
const withRule = (note, rule) => (rule ? { title: "", text: "", ...note, rule } : note);

/** @type {(one: object, other: object) => boolean} */
export function isSame(one, other) {
  /** @param {object} value */
  const text = (value) => JSON.stringify(Object.entries(value).sort());
  return text(one) === text(other);
}

export class Move {
  /** @type {Prompt | null} */
  prompt = null;
  /**
   * The touches made so far.
   * @type {Pick[]}
   */
  picks = [];
  /**
   * What is said about the thing last touched, with the rule that bars it.
   * @type {(Note & { rule?: string }) | undefined}
   */
  note;
  /** Whether an unsent move left this device, so that only its reply may have been lost. */
  mayHaveArrived = false;
  /** @type {State} */
  #state = "building";
  #table;
  /** @type {Path[]} */
  #paths = [];
  /** The last touch of a move that was prepared, which the reader has yet to make. */
  #suggested = "";
  #request = { route: "", body: {} };

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * Start afresh, unless this is the prompt already being answered.
   * @param {Prompt | null} prompt
   */
  ask(prompt) {
    if (prompt?.id === this.prompt?.id) return;
    this.prompt = prompt;
    this.picks = [];
    this.note = undefined;
    this.#suggested = "";
    this.#state = "building";
    const paths = (prompt?.actions ?? []).flatMap((action) =>
      this.#table.board.touches(action).map((keys) => ({ action, keys })),
    );
    this.#paths = withoutLoneTargets(paths);
  }

  /**
   * Once the match has moved past the prompt, the move has landed, whatever became of its reply.
   * @returns {State}
   */
  get state() {
    const answered = this.prompt?.id !== this.#table.latestView.prompt?.id;
    return answered && this.#state !== "building" ? "sent" : this.#state;
  }

  /** The actions that the touches so far could still become. */
  get actions() {
    return this.#openPaths().map((path) => path.action);
  }

  /** The touches that can follow the first `depth` of those made. */
  next(depth = this.picks.length) {
    if (this.state !== "building") return [];
    return [...new Set(this.#openPaths(depth).map(({ keys }) => keys[depth]))].filter(Boolean);
  }

  /**
   * @param {string} key
   * @param {{ id?: string, note?: Note }} [more]
   * @returns {Props}
   */
  touchable(key, { id = `${key}/0`, note } = {}) {
    const picked = this.picks.some((pick) => pick.id === id);
    const lit = !picked && this.next().includes(key);
    return {
      "data-key": key,
      "data-lit": lit,
      "data-suggested": lit && key === this.#suggested,
      "data-dim": Boolean(this.prompt) && !picked && this.#depthOf(key) < 0,
      "aria-pressed": picked && "true",
      onclick: () => this.#touch({ key, id }, note),
    };
  }

  clear() {
    if (this.state === "building") this.#set([], undefined);
  }

  /**
   * Make all of an action's touches but the last, so that the prompt says it back.
   * @param {Action} action
   */
  prepare(action) {
    const { keys = [] } = this.#paths.find((path) => isSame(path.action, action)) ?? {};
    const made = keys.slice(0, -1);
    const picks = made.map((key, index) => ({ key, id: `${key}/${index - made.indexOf(key)}` }));
    this.#set(picks, undefined, keys.at(-1));
  }

  /**
   * Start again, and say why.
   * @param {string} reason
   */
  object(reason) {
    this.#set([], withRule(undefined, reason));
  }

  /** Whether a prepared move is still as it was left. */
  get isPrepared() {
    return this.#suggested !== "";
  }

  /** @param {Action} action */
  play(action) {
    return this.#submit("actions", { prompt: this.prompt?.id, action });
  }

  /** @param {number} seq The move to take back. */
  undo(seq) {
    return this.#submit("undo", { seq });
  }

  /** Safe to repeat: the server takes the same move, or the same undo, only once. */
  async send() {
    const table = this.#table;
    const prompt = this.prompt?.id;
    /** @param {State} state */
    const become = (state) => {
      if (prompt === this.prompt?.id) this.#state = state;
      redrawSoon();
    };
    table.panels.tell((panel) => panel.onSend?.());
    this.mayHaveArrived ||= navigator.onLine;
    become("sending");
    try {
      await table.request("POST", this.#request.route, this.#request.body);
      become("sent");
    } catch (error) {
      const problem = asProblem(error);
      if (!problem.temporary) {
        become("building");
        this.clear();
        toast(problem.message);
      }
      await table.feed.check();
      if (problem.temporary) become("unsent");
    }
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  async #submit(route, body) {
    if (this.state !== "building") return;
    this.#request = { route, body };
    this.mayHaveArrived = false;
    await this.send();
  }

  #openPaths(depth = this.picks.length) {
    const made = this.picks.slice(0, depth);
    const { guide } = this.#table.panels;
    return this.#paths
      .filter(({ keys }) => made.every((pick, index) => keys[index] === pick.key))
      .filter(({ action }) => guide?.allows(action) ?? true);
  }

  /**
   * How many of the touches so far stay if this one is made, since it may replace an earlier one.
   * It is -1 if the touch fits nowhere.
   * @param {string} key
   */
  #depthOf(key) {
    let depth = this.picks.length;
    while (depth >= 0 && !this.next(depth).includes(key)) depth--;
    return depth;
  }

  /** @param {string} key */
  #ruleAgainst(key) {
    const barred = this.prompt?.barred ?? [];
    const rule = barred.find(({ action }) => this.#table.board.touches(action)[0][0] === key)?.rule;
    return this.#table.panels.guide?.objection?.(key) ?? rule;
  }

  /**
   * @param {Pick} pick
   * @param {Note} [note]
   * @returns {void}
   */
  #touch(pick, note) {
    if (this.state !== "building") return;
    const again = this.picks.findIndex(({ id }) => id === pick.id);
    const depth = this.#depthOf(pick.key);
    const { board, panels, view } = this.#table;
    const limit = this.prompt && !panels.guide ? board.limit?.(pick.key, view) : undefined;
    if (again >= 0) this.#set(this.picks.slice(0, again), undefined);
    else if (depth < 0) this.#set([], withRule(note, this.#ruleAgainst(pick.key) ?? limit));
    else
      this.#set([...this.picks.slice(0, depth), pick], note ? { ...note, rule: limit } : this.note);

    const complete = this.#openPaths().find(({ keys }) => keys.length === this.picks.length);
    if (complete) this.#finish(complete.action);
  }

  /**
   * @param {Pick[]} picks
   * @param {Move["note"]} note
   */
  #set(picks, note, suggested = "") {
    this.#suggested = suggested;
    this.picks = picks;
    this.note = note;
    redrawSoon();
  }

  /** @param {Action} action */
  async #finish(action) {
    const { prompt } = this;
    const correction = this.#table.panels.guide?.correction?.(action);
    if (correction) return this.object(correction);
    const question = this.#table.board.confirmation?.(action, this.#table.view);
    if (question && !(await confirmed(question, { routine: true }))) return this.clear();
    if (prompt === this.prompt) await this.play(action);
  }
}
