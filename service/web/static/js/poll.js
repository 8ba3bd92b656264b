// Asking again for what has no feed: often while things stir, seldom when quiet, never when hidden.
import { Problem } from "./api.js";

const SOONEST = 2000;
const LATEST = 30_000;
const ASLEEP = 15 * 60_000;

/** For a call that nobody is waiting on: if it fails, the page stays as it was. */
export function ignoreProblem(error) {
  if (!(error instanceof Problem)) throw error;
}

/** Keep calling `look`, which says whether it found news. Returns a way to report a stir. */
export function poll(look) {
  let stirred = Date.now();
  let looked = 0;
  let busy = false;
  const stir = () => void (stirred = Date.now());

  async function tick() {
    const quiet = Date.now() - stirred;
    const wait = Math.min(LATEST, Math.max(SOONEST, quiet / 10));
    if (busy || document.hidden || quiet > ASLEEP || Date.now() - looked < wait) return;
    busy = true;
    if (await look().catch(ignoreProblem)) stir();
    [busy, looked] = [false, Date.now()];
  }

  for (const name of ["visibilitychange", "pointerdown", "pointermove", "keydown"]) document.addEventListener(name, stir);
  setInterval(tick, SOONEST / 4);
  tick();
  return stir;
}
