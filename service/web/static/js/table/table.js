// Which moment of a match is on screen, and through whose eyes.
import { append, get } from "../api.js";
import { redraw, redrawSoon } from "../draw.js";
import { gameOf } from "../games.js";
import { sleep } from "../timing.js";
import { animate } from "./animation.js";
import { Feed } from "./feed.js";
import { eventOf, Log } from "./log.js";
import { Move } from "./move.js";
import { Panels } from "./panels.js";
import { Tabs } from "./tabs.js";
import { durationOf, isBot } from "./tempo.js";

/** @import { Entry, Notebook, View } from "../types/api.js" */
/** @import { Board, Piles } from "../types/board.js" */
/** @import { Moment } from "./feed.js" */

/** With more entries than this waiting, the table skips ahead. */
const LONGEST_BACKLOG = 40;
/** After a round the table waits for its reader, so that the next one's first moves are seen. */
const LONGEST_PAUSE_MS = 12_000;

/** @param {View} view */
export const hasEnded = ({ status }) => status === "finished" || status === "abandoned";

export class Table {
  /** False in a replay. */
  live = true;
  online = true;
  /**
   * In a replay, the API's `as`. Null is the viewer's own eyes.
   * @type {string | null}
   */
  eyes = null;
  /**
   * The notebook of the moment on screen, if the feed brought one.
   * @type {Notebook | undefined}
   */
  notebook;
  /**
   * The move that is being animated, and the cards as it has left them so far.
   * @type {{ entry: Entry, piles: Piles } | null}
   */
  animation = null;

  /**
   * The live moments that are still to be shown, in order.
   * @type {Moment[]}
   */
  #backlog = [];
  /** @type {Moment} */
  #latest;
  #advancing = false;
  /** Whether the reader has asked to skip the moves up to the next one by a person. */
  #hurrying = false;
  /** When the move on screen should give way to the next, by `performance.now()`. */
  #due = 0;
  /** Ends the time for which a move is left on screen. */
  #moveOn = () => {};
  #leaving = false;
  /** Counts the calls of `seek` and `goLive`, so that a slow one gives way to a later one. */
  #jumps = 0;

  /**
   * @param {View} view
   * @param {Log} log The viewer's own entries, up to that view.
   * @param {Board} board
   * @param {boolean} onShow Whether it is shown to an audience, who cannot act on it.
   */
  constructor(view, log, board, onShow) {
    this.id = view.id;
    this.game = gameOf(view.game);
    this.board = board;
    this.onShow = onShow;
    /** The viewer's own seat. In a replay, `view.seat` may be another. */
    this.seat = view.seat;
    /** The view on screen. */
    this.view = view;
    this.log = log;
    /** The log through the eyes of the view on screen. */
    this.shownLog = log;
    this.#latest = { view };
    /** @type {Panels} */
    this.panels = new Panels(this);
    /** @type {Tabs} */
    this.tabs = new Tabs(this.panels);
    /** @type {Move} */
    this.move = new Move(this);
    this.move.ask(view.prompt);
    this.feed = new Feed(log, {
      onMoment: (moment) => this.#receive(moment),
      onRefused: () => this.leave(),
      onConnection: (online) => {
        this.online = online;
        redraw();
      },
    });
  }

  get ended() {
    return hasEnded(this.view);
  }

  /** The newest view known, which may not be on screen yet. */
  get latestView() {
    return this.#latest.view;
  }

  /** Whether the reader is only watching moves that have been made, or that bots are making. */
  get canSkipAhead() {
    const { view } = this;
    const botsToMove = view.waiting_for.some((seat) => isBot(view, seat));
    const watching = this.live && !view.prompt && this.seat !== null && !isBot(view, this.seat);
    return watching && (botsToMove || this.#backlog.length > 0);
  }

  skipAhead() {
    this.#hurrying = true;
    this.#moveOn();
  }

  /**
   * Call one of the match's routes that appends an entry, and give its seq. It comes by the feed.
   * @param {string} method
   * @param {string} route Under /matches/{id}/.
   * @param {object} [body]
   */
  async request(method, route, body) {
    const seq = await append(method, `/matches/${this.id}/${route}`, body);
    this.feed.expect(seq);
    return seq;
  }

  /**
   * Stop following the match, and go to an address or else load this page afresh.
   * @param {string} [address]
   */
  leave(address) {
    if (address) location.assign(address);
    else if (!this.#leaving) location.reload();
    this.#leaving = true;
  }

  /**
   * Replay the moment just after an entry.
   * @param {number} seq
   * @param {string | null} [eyes]
   */
  async seek(seq, eyes = this.eyes) {
    const jump = ++this.#jumps;
    const sameEyes = eyes === this.eyes;
    const stepping = !this.live && sameEyes && seq === this.view.seq + 1;
    const query = { ...this.log.query, as: eyes };
    let log = sameEyes && this.shownLog.last >= seq ? this.shownLog : new Log(this.id, query);
    if (eyes === null) log = this.log;
    /** @type {Promise<View>} */
    const fetching = get(`/matches/${this.id}`, { ...query, at: seq });
    const [view] = await Promise.all([
      fetching,
      ...[...new Set([log, this.log])].map((each) => each.loadAll()),
    ]);
    const entry = log.at(seq);
    if (stepping && jump === this.#jumps) await animate(this, entry, durationOf(this.board, entry));
    if (jump !== this.#jumps) return;
    this.live = false;
    this.eyes = eyes;
    this.shownLog = log;
    this.#backlog = [];
    this.#show({ view });
  }

  goLive() {
    this.#jumps++;
    this.live = true;
    this.eyes = null;
    this.shownLog = this.log;
    this.#show(this.#latest);
  }

  /** @param {Moment} moment */
  #receive(moment) {
    const { view } = moment;
    if (this.#leaving) return;
    // Another tab has taken a seat, or signed in as someone else. That changes what may be seen.
    if (view.seat !== this.seat && view.seq >= this.latestView.seq) return this.leave();
    redrawSoon();
    if (view.seq > this.latestView.seq) {
      this.#latest = moment;
      if (this.live) this.#backlog.push(moment);
      this.#keepUp();
    } else if (view.seq === this.latestView.seq) {
      // A name or a deadline can change without an entry.
      this.#latest.view = view;
      if (this.live && this.view.seq === view.seq) this.view = view;
    }
  }

  async #keepUp() {
    if (this.#advancing) return;
    this.#advancing = true;
    this.#due = performance.now();
    try {
      while (this.#backlog.length) await this.#advance();
    } finally {
      this.#advancing = false;
    }
  }

  /** Show the next moment. It leaves the backlog first, so no failure can make it play twice. */
  async #advance() {
    const waiting = this.#backlog.length;
    const isPast = eventOf(this.log.at(this.#backlog[0].view.seq), "recalled") !== undefined;
    const skipping = document.hidden || this.#hurrying || isPast || waiting > LONGEST_BACKLOG;
    const [moment] = this.#backlog.splice(0, skipping ? this.#skippable() : 1).reverse();
    const from = this.view;
    const { seq } = moment.view;
    const isStillNext = () => this.live && this.view.seq === from.seq;
    const entry = !skipping && seq === from.seq + 1 ? this.log.at(seq) : undefined;
    const duration = durationOf(this.board, entry, waiting);
    // Time that a slow device loses in drawing comes off the next moves, and does not add up.
    this.#due = Math.min(this.#due, performance.now()) + duration;
    const left = this.#due - performance.now();

    if (left > 0) await animate(this, entry, left);
    const result = this.log.lastResult(skipping ? this.log.last : seq);
    if (result && result.seq > from.seq && result.seq <= seq && isStillNext()) {
      this.#hurrying = false;
      const read = this.panels.tell((panel) => panel.onResult?.(result, moment.view));
      if (!document.hidden) await Promise.race([read, sleep(LONGEST_PAUSE_MS)]);
      this.#due = performance.now();
    }
    if (!isStillNext()) return;
    this.#show(moment);
    // People leave time to read between their moves, and bots do not.
    if (isBot(from, entry?.seat) && !moment.view.prompt) await this.#linger();
  }

  async #linger() {
    if (this.#hurrying) return;
    await new Promise((resolve) => {
      this.#moveOn = () => resolve(null);
      setTimeout(resolve, this.#due - performance.now());
    });
  }

  /** How many moments to take at once. The latest round's end and its tally are never skipped. */
  #skippable() {
    const result = this.log.lastResult()?.seq;
    const index = this.#backlog.findIndex(({ view }) => view.seq === result);
    return index < 0 ? this.#backlog.length : Math.max(1, index);
  }

  /** @param {Moment} moment */
  #show({ view, notebook }) {
    this.view = view;
    this.notebook = notebook;
    this.animation = null;
    this.#hurrying &&= this.canSkipAhead;
    this.move.ask(this.live ? view.prompt : null);
    this.panels.tell((panel) => panel.onView?.(view));
    redraw();
  }
}
