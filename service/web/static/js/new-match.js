// Starting a match and going to its table.
import { get, postOnce } from "./api.js";
import { findAll } from "./dom.js";
import { handler } from "./handlers.js";
import { ensurePlayer } from "./player.js";

/** @import { QuickPlay } from "./types/api.js" */

/**
 * @param {object} plan
 * @param {string} [path] The route that makes the match.
 * @param {string} [pages] Where its page is.
 */
export async function startMatch(plan, path = "/matches", pages = "/m") {
  await ensurePlayer();
  /** @type {{ id: string }} */
  const { id } = await postOnce(path, plan);
  location.assign(`${pages}/${id}`);
  // Not done until the reader comes back, so that a second tap starts no second match.
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/** @type {(game: string) => Promise<QuickPlay>} */
export const quickPlay = (game) => get(`/quick-play/${game}`);

/** @param {string} game */
export const startQuickPlay = async (game) => startMatch((await quickPlay(game)).plan);

/** A button's `data-quick`, `data-lesson` or `data-person` is the game that it starts. */
export function wireStartButtons() {
  for (const button of findAll("[data-quick], [data-lesson], [data-person]")) {
    const { quick, lesson, person } = button.dataset;
    const path = lesson ? `/lessons/${lesson}` : `/matchmaking/${person}`;
    button.onclick = handler(() => (quick ? startQuickPlay(quick) : startMatch({}, path)));
  }
}
