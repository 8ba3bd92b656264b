// At a tournament's table: the way to its standings, and to one's next table.
import { h } from "../dom.js";
import { redraw } from "../draw.js";
import { hasEnded } from "../table/table.js";
import { _ } from "../words.js";
import { Following } from "./following.js";

/** @import { MakePanel } from "../types/panel.js" */

/** @type {MakePanel} */
export const panel = (table) => {
  const id = table.view.origin?.tournament ?? "";
  /** @type {Following | undefined} */
  let following;

  function wayOn() {
    const next = following?.tournament?.you.match;
    return next && next !== table.id
      ? h("a.button.primary", { href: `/m/${next}` }, _("Go to your next table"))
      : h("a.button.primary", { href: `/t/${id}` }, _("Back to the tournament"));
  }

  return {
    order: 2,
    tools: () => h("a.button.small", { href: `/t/${id}` }, _("Tournament")),
    promptButtons: () => table.ended && wayOn(),
    resultTools: (view) => hasEnded(view) && wayOn(),
    onView() {
      if (table.seat !== null && hasEnded(table.latestView))
        following ??= new Following(id, redraw);
    },
  };
};
