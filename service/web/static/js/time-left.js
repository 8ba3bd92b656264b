// Countdowns. They keep themselves up to date, by the server's clock if this device's is wrong.
import { h } from "./dom.js";
import { _, language } from "./words.js";

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const SHORT = 30;
let skew = 0;
let ticking;

/** A length of time in its largest unit and the next. */
export function duration(seconds) {
  let rest = seconds;
  return UNITS.filter(([, size]) => size <= seconds).slice(0, 2).flatMap(([unit, size]) => {
    const count = Math.floor(rest / size);
    rest %= size;
    return count ? count.toLocaleString(language, { style: "unit", unit }) : [];
  }).join(" ");
}

function update(element) {
  const seconds = Math.max(0, Math.floor((Date.parse(element.dateTime) - Date.now() - skew) / 1000));
  element.textContent = seconds ? _("%(time)s left", { time: duration(seconds) }) : _("Time is up");
  element.toggleAttribute("data-short", seconds < SHORT);
  return element;
}

async function askTheTime() {
  const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  const difference = Date.parse(answer?.headers.get("Date")) - Date.now();
  // The header is cut to the second, so a small difference says nothing.
  if (Math.abs(difference) > 3000) skew = difference;
}

export function timeLeft(deadline) {
  if (!ticking) askTheTime();
  ticking ??= setInterval(() => document.querySelectorAll(".time-left").forEach(update), 1000);
  return update(h("time.badge.time-left", { datetime: deadline }));
}
