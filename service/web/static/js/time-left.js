// Countdowns. They keep themselves up to date, by the server's clock if this device's is wrong.
import { h } from "./dom.js";
import { redraw } from "./draw.js";
import { _, language } from "./words.js";

const UNITS = Object.entries({ day: 86400, hour: 3600, minute: 60, second: 1 });
const SHORT_SECONDS = 30;
/** The Date header is cut to the second, so a smaller difference says nothing. */
const LEAST_SKEW_MS = 3000;

let skew = 0;
let askedTheTime = false;
let tickIsDue = false;

/**
 * A length of time in its largest unit and the next.
 * @param {number} seconds
 */
export function duration(seconds) {
  const parts = [];
  let rest = seconds;
  for (const [unit, size] of UNITS.filter(([, size]) => size <= seconds).slice(0, 2)) {
    const count = Math.floor(rest / size);
    if (count) parts.push(count.toLocaleString(language, { style: "unit", unit }));
    rest %= size;
  }
  return parts.join(" ");
}

export const serverNow = () => Date.now() + skew;

export async function askTheTime() {
  askedTheTime = true;
  const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  const difference = Date.parse(answer?.headers.get("Date") ?? "") - Date.now();
  if (Math.abs(difference) > LEAST_SKEW_MS) skew = difference;
  redraw();
}

/** One redraw in a second. So the ticking stops when no countdown is drawn. */
function tickSoon() {
  tickIsDue = true;
  setTimeout(() => {
    tickIsDue = false;
    redraw();
  }, 1000);
}

/** @param {string} deadline */
function countdown(deadline) {
  if (!askedTheTime) askTheTime();
  if (!tickIsDue) tickSoon();
  const seconds = Math.max(0, Math.floor((Date.parse(deadline) - serverNow()) / 1000));
  const text = seconds ? _("%(time)s left", { time: duration(seconds) }) : _("Time is up");
  return { seconds, text, props: { datetime: deadline, "data-short": seconds < SHORT_SECONDS } };
}

/** @param {string} deadline */
export function timeLeft(deadline) {
  const { text, props } = countdown(deadline);
  return h("time.badge.time-left", props, text);
}

/**
 * The time left in a few characters: "2d", "23h" or "9:05".
 * @param {string} deadline
 */
export function clockFace(deadline) {
  const { seconds, text, props } = countdown(deadline);
  const [unit, size] = UNITS.slice(0, 2).find(([, size]) => size <= seconds) ?? ["minute", 60];
  const count = Math.floor(seconds / size);
  return h(
    "time.badge.time-left",
    { ...props, role: "timer", "aria-label": text, title: text },
    unit === "minute"
      ? `${count}:${String(seconds % size).padStart(2, "0")}`
      : count.toLocaleString(language, { style: "unit", unit, unitDisplay: "narrow" }),
  );
}
