// Keeps a log up to date through sleep, lost signal and restarts.
import { Problem, address } from "../api.js";
import { eventOf } from "./log.js";

const CHECK_EVERY = 8000;
const SUSPICIOUS_SILENCE = 20_000;
const LONGEST_WAIT = 5000;

export class Feed {
  #source = null;
  #retry = null;
  #failures = 0;
  #heard = Date.now();

  constructor(log, { onNews, onConnection, onRefused }) {
    Object.assign(this, { log, onNews, onConnection, onRefused });
  }

  get #finished() {
    return Boolean(eventOf(this.log.entries.at(-1), "ended"));
  }

  start() {
    this.#listen();
    document.addEventListener("visibilitychange", () => this.resume());
    addEventListener("online", () => this.resume());
    addEventListener("offline", () => this.#finished || this.lost());
    // A connection can die without a word, and a hidden tab has none.
    setInterval(() => {
      const doubtful = document.hidden || Date.now() - this.#heard > SUSPICIOUS_SILENCE;
      if (doubtful && !this.#finished) this.check();
    }, CHECK_EVERY);
  }

  /** Read what the feed has not brought. If there was any, the feed is not to be trusted. */
  async check() {
    if ((await this.catchUp()) && this.#source) this.#listen();
  }

  async catchUp() {
    try {
      const news = !this.#finished && this.log.add(await this.log.read(this.log.last));
      this.#heard = Date.now();
      this.#failures = 0;
      this.onConnection(true);
      this.onNews();
      return news;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // Any other refusal means that this viewer has lost the right to look.
      if (error.passing) this.lost();
      else this.onRefused();
      return false;
    }
  }

  async resume() {
    this.#close();
    await this.catchUp();
    if (!this.#failures) this.#listen();
  }

  lost() {
    this.#close();
    if (this.#failures) this.onConnection(false);
    const wait = Math.min(LONGEST_WAIT, 400 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.resume(), wait * (0.5 + Math.random() / 2));
  }

  #close() {
    clearTimeout(this.#retry);
    this.#source?.close();
    this.#source = null;
  }

  #listen() {
    this.#close();
    // Browsers allow six connections a host, so a hidden tab lets go of its own.
    if (document.hidden || this.#finished) return;
    const { id, query, last } = this.log;
    this.#source = new EventSource(address(`/matches/${id}/feed`, { ...query, after: last }));
    this.#source.onerror = () => this.lost();
    this.#source.onmessage = ({ data }) => {
      this.#heard = Date.now();
      this.log.add([JSON.parse(data)]);
      if (this.#finished) this.#close();
      this.onNews();
    };
  }
}
