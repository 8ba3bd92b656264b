// Which moment of a match is on screen, and through whose eyes. Panels subscribe with `on`.
import { Problem, get } from "../api.js";
import { Feed } from "./feed.js";
import { Log, eventOf } from "./log.js";
import { Move } from "./move.js";

const TOO_FAR_BEHIND = 16;

export class Table {
  /** Functions of (seat, view) whose results are shown beside that seat's name. */
  seatExtras = [];
  /** Functions of a view whose results are shown in the dialog at a round's end. */
  resultExtras = [];
  /** Functions of a view whose results are shown among the prompt's buttons. */
  promptExtras = [];
  /** The same, but only once the match has ended. */
  endExtras = [];
  live = true;
  /** In a replay, the API's `as`. Null is the viewer's own eyes. */
  eyes = null;
  #listeners = {};
  #busy = false;
  #departed = false;
  #journey = 0;
  #prefetched = null;

  constructor(view, onShow) {
    Object.assign(this, { id: view.id, seat: view.seat, view, onShow });
    this.query = { anonymous: onShow ? 1 : null };
    this.log = this.shownLog = new Log(view.id, this.query);
    this.move = new Move(this);
    this.feed = new Feed(this.log, {
      onNews: () => this.#keepUp(),
      onRefused: () => this.depart(),
      onConnection: (online) => this.emit("connection", online),
    });
  }

  get ended() {
    return ["finished", "abandoned"].includes(this.view.status);
  }

  on(name, listener) {
    (this.#listeners[name] ??= []).push(listener);
  }

  emit(name, ...details) {
    return Promise.all((this.#listeners[name] ?? []).map((listener) => listener(...details)));
  }

  start() {
    this.#show(this.view);
    this.feed.start();
    this.#keepUp();
    this.emit("start");
  }

  redraw() {
    this.emit("draw");
  }

  /** Stop following the match, and go to an address or else load this page afresh. */
  depart(address) {
    if (address) location.assign(address);
    else if (!this.#departed) location.reload();
    this.#departed = true;
    this.live = false;
  }

  /** Take in the view that answered a call, so that it need not be fetched again. */
  async accept(view) {
    this.#prefetched = view;
    if (view.seq > this.log.last) await this.feed.catchUp();
  }

  /** Replay the moment just after an entry. */
  async seek(seq, eyes = this.eyes) {
    const journey = ++this.#journey;
    const stepping = !this.live && eyes === this.eyes && seq === this.view.seq + 1;
    const query = { ...this.query, as: eyes };
    const known = eyes === this.eyes && this.shownLog.last >= seq;
    const log = eyes === null ? this.log : known ? this.shownLog : new Log(this.id, query);
    const [view] = await Promise.all([
      get(`/matches/${this.id}`, { ...query, at: seq }),
      log.loadAll(),
      this.log.loadAll(),
    ]);
    if (journey !== this.#journey) return;
    if (stepping) await this.emit("moving", log.at(seq), 1.5);
    if (journey !== this.#journey) return;
    Object.assign(this, { live: false, eyes, shownLog: log });
    this.#show(view);
  }

  async goLive() {
    const journey = ++this.#journey;
    const view = await get(`/matches/${this.id}`, this.query);
    await this.accept(view);
    if (journey !== this.#journey) return;
    Object.assign(this, { live: true, eyes: null, shownLog: this.log });
    this.#show(view);
    this.#keepUp();
  }

  /** The view just after an entry, through the viewer's own eyes. */
  async viewAt(seq) {
    const known = [this.live && this.view, this.#prefetched].find((view) => view?.seq === seq);
    if (known) return known;
    const path = `/matches/${this.id}`;
    // Only the present view has a deadline, so ask for that one if it may be the one.
    if (seq === this.log.last) this.#prefetched = await get(path, this.query);
    return this.#prefetched?.seq === seq ? this.#prefetched : get(path, { ...this.query, at: seq });
  }

  #show(view) {
    this.view = view;
    this.move.ask(this.live ? view.prompt : null);
    this.emit("view", view);
    this.redraw();
  }

  async #keepUp() {
    if (this.#busy) return;
    this.#busy = true;
    try {
      while (this.live && this.view.seq < this.log.last) await this.#advance();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.feed.lost();
    } finally {
      this.#busy = false;
    }
  }

  /** Show the next entry. When far behind, skip ahead, but never past the latest round's end. */
  async #advance() {
    const journey = this.#journey;
    const backlog = this.log.entries.filter((entry) => entry.seq > this.view.seq);
    const skipping = document.hidden || backlog.length > TOO_FAR_BEHIND;
    const entry = skipping ? (backlog.findLast((each) => eventOf(each, "tallied")) ?? backlog.at(-1)) : backlog[0];
    const [view] = await Promise.all([
      this.viewAt(entry.seq),
      skipping || this.emit("moving", entry, Math.min(2.5, 0.8 + backlog.length / 5)),
    ]);
    // A seat taken in another tab changes what this one may see.
    if (view.seat !== this.seat) return this.depart();
    if (eventOf(entry, "tallied")) await this.emit("tally", entry, view);
    if (journey !== this.#journey && (!this.live || this.view.seq >= view.seq)) return;
    this.#show(view);
    for (const each of backlog) if (each.seq <= entry.seq) this.emit("entry", each);
  }
}
