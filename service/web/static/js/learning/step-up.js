// After a win against bots, the next rung of quick play.
import { ignoreProblem } from "../api.js";
import { h } from "../dom.js";
import { redraw } from "../draw.js";
import { handler } from "../handlers.js";
import { quickPlay, startMatch } from "../new-match.js";
import { hasOtherPeople } from "../seats.js";
import { isSame } from "../table/move.js";
import { _ } from "../words.js";

/** @import { QuickPlay } from "../types/api.js" */
/** @import { MakePanel } from "../types/panel.js" */

/** @type {MakePanel} */
export const panel = (table) => {
  /** @type {QuickPlay | undefined} */
  let next;
  let asked = false;

  async function onView() {
    const { seat, latestView: view } = table;
    const won = seat !== null && view.places?.[seat] === 1 && !hasOtherPeople(view, seat);
    if (!won || asked || view.from_position) return;
    asked = true;
    const offer = await quickPlay(view.game).catch(ignoreProblem);
    const isThisAgain =
      view.players.some(({ bot }) => offer?.plan.seats.includes(`bot:${bot}`)) &&
      isSame(view.options, { ...view.options, ...offer?.plan.options });
    next = isThisAgain ? undefined : offer;
    redraw();
  }

  function resultOffers() {
    if (!next?.title) return null;
    const { title, plan } = next;
    return h(
      "div.notice.offer",
      null,
      h("p", null, title),
      h("button.button", { onclick: handler(() => startMatch(plan)) }, _("Step up")),
    );
  }

  return { order: 96, onView, resultOffers };
};
