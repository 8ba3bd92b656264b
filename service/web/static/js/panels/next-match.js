// Once this match wants nothing more, the way to the most urgent one that does.
import { get, ignoreProblem } from "../api.js";
import { h } from "../dom.js";
import { redraw } from "../draw.js";
import { loadScript } from "../loading.js";
import { onReturn } from "../timing.js";
import { _ } from "../words.js";

/** @import { MatchList, MyMatch } from "../types/api.js" */
/** @import { MakePanel } from "../types/panel.js" */

/** @type {MakePanel} */
export const panel = (table) => {
  if (table.seat === null) return;
  /** @type {MyMatch | undefined} */
  let next;
  let following = false;

  async function look() {
    /** @type {MatchList<MyMatch>} */
    const { matches } = await get("/me/matches");
    const others = matches.filter(({ id }) => id !== table.id);
    next = others.find((match) => match.your_turn);
    redraw();
    if (others.some(({ status }) => status === "open" || status === "playing")) follow();
  }

  /** A player with one match needs no second feed until it has ended. */
  async function follow() {
    if (following) return;
    following = true;
    /** @type {typeof import("../my-feed.js")} */
    const feed = await loadScript("static/js/my-feed.js");
    feed.followMyMatches(look, table.id);
  }

  look().catch(follow);
  onReturn(() => following || look().catch(ignoreProblem));
  return {
    order: 99,
    onView: (view) => view.places && follow(),
    promptButtons: () =>
      next &&
      !table.view.prompt &&
      h("a.button.primary", { href: `/m/${next.id}` }, _("Next match")),
  };
};
