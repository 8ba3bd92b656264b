// News of the player's own matches. However many windows are open, one reads the feed and tells
// the others, so with the tables' three it takes four of the six connections that a browser allows.
import { address, ignoreProblem } from "./api.js";
import { FeedSlot } from "./table/feed-slot.js";
import { sleep } from "./timing.js";

/** With no `match`, anything may have changed. */
/** @typedef {{ type: string, match?: string }} News */

/** The feed has a heartbeat every 10 s. */
const SUSPICIOUS_SILENCE_MS = 25_000;
const CHECK_EVERY_MS = 5000;
/** News that comes within this long of a look shares the next one. */
const REST_MS = 1000;

/**
 * Call `look` when a match changes what it wants of the player, and when news may have been missed.
 * If the feed cannot be had, that comes to polling. A hidden window never looks.
 * @param {() => Promise<unknown>} look
 * @param {string} [except] A match whose news is of no interest.
 */
export function followMyMatches(look, except) {
  const channel = new BroadcastChannel("my-feed");
  const slot = new FeedSlot(listen, "my-feed-slot", 1);
  /** @type {EventSource | undefined} */
  let source;
  let heardAt = 0;
  let outdated = false;
  let busy = false;

  async function lookSoon() {
    outdated = true;
    if (busy) return;
    busy = true;
    while (outdated && !document.hidden) {
      outdated = false;
      await look().catch((error) => {
        ignoreProblem(error);
        outdated = error.temporary;
      });
      await sleep(REST_MS);
    }
    busy = false;
  }

  /** @param {News} news */
  function hear({ type, match }) {
    heardAt = Date.now();
    if (type !== "heartbeat" && !(match && match === except)) lookSoon();
  }

  function listen() {
    source?.close();
    heardAt = Date.now();
    if (document.hidden) return slot.release();
    if (!slot.claim()) return;
    source = new EventSource(address("/me/feed", { with: "stood_in,waiting,heartbeat" }));
    // All that stands at present comes before the first heartbeat, and calls for just one look.
    let isOpening = true;
    source.onopen = () => {
      isOpening = true;
    };
    source.onmessage = ({ data }) => {
      /** @type {News} */
      let news = JSON.parse(data);
      if (isOpening && news.type !== "heartbeat") return;
      if (isOpening) news = { type: "opened" };
      isOpening = false;
      channel.postMessage(news);
      hear(news);
    };
  }

  /** Also takes over from a window that has vanished without a word. */
  function checkSilence() {
    if (document.hidden || Math.abs(Date.now() - heardAt) < SUSPICIOUS_SILENCE_MS) return;
    slot.release();
    listen();
    lookSoon();
  }

  channel.onmessage = ({ data }) => hear(data);
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  addEventListener("pagehide", () => source?.close());
  addEventListener("pageshow", ({ persisted }) => persisted && listen());
  setInterval(checkSilence, CHECK_EVERY_MS);
  listen();
}
