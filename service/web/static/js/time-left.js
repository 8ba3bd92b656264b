// Countdowns. They keep themselves up to date, by the server's clock if this device's is wrong.
import { h } from "./dom.js";
import { _ } from "./words.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
const SHORT = 30;
let skew = 0;
let ticking;

/** A length of time in its two largest units. */
export function duration(seconds) {
  const days = Math.floor(seconds / DAY);
  const hours = Math.floor((seconds % DAY) / HOUR);
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  const parts = [
    days && _("%(days)s d", { days }),
    hours && _("%(hours)s h", { hours }),
    !days && minutes && _("%(minutes)s min", { minutes }),
    seconds < HOUR && seconds % MINUTE && _("%(seconds)s s", { seconds: seconds % MINUTE }),
  ];
  return parts.filter(Boolean).join(" ");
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
