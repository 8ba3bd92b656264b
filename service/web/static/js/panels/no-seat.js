// For someone with no seat who may have expected one: they came to sit and the match had begun,
// or their seat belongs to a player that this browser is not signed in as.
import { h } from "../dom.js";
import { redraw } from "../draw.js";
import { isKnown } from "../player.js";
import { thisTab } from "../storage.js";
import { cameToSit } from "../table/joining.js";
import { tool } from "../table/side.js";
import { _ } from "../words.js";

/** @import { MakePanel } from "../types/panel.js" */

const { dataset } = document.body;
/** By a notice's link, say, and not by choosing a match to watch. */
const cameFromOutside = !document.referrer.startsWith(location.origin);

/** @param {boolean} invited */
function whySignIn(invited) {
  if (dataset.signedOut) return dataset.signedOut;
  if (invited || !cameFromOutside) return null;
  if (!isKnown()) return _("Is a seat here yours? You are not signed in.");
  return "hasOthers" in dataset ? _("Is a seat here yours, under another name?") : null;
}

/** @type {MakePanel} */
export const panel = (table) => {
  if (table.seat !== null) return;
  const signInPage = `/sign-in?next=/m/${table.id}`;
  const watching = `watching:${table.id}`;
  let dismissed = Boolean(thisTab.get(watching));

  function onclick() {
    dismissed = true;
    thisTab.set(watching, 1);
    redraw();
  }

  /** @type {(id: string, text: string, href: string, label: string) => ReturnType<typeof h>} */
  const offer = (id, text, href, label) =>
    h(
      "div.notice.offer",
      { id, role: "alert" },
      h("p", null, text),
      h(
        "div.buttons",
        null,
        h("a.button.small", { href }, label),
        h("button.button.small", { onclick }, _("Watch")),
      ),
    );

  const hasPeople = () => table.view.players.some(({ taken, bot }) => taken && !bot);

  function notice() {
    const why = hasPeople() && whySignIn(cameToSit());
    if (why) return offer("signed-out", why, signInPage, _("Sign in"));
    const tooLate = _("The last seat has been taken. You can watch, or set a table of your own.");
    const missed = table.view.status === "playing" && cameToSit();
    return missed && offer("no-seat", tooLate, `/new/${table.game.id}`, _("New table"));
  }

  return {
    order: 5,
    notice: () => !dismissed && notice(),
    tools: () =>
      hasPeople() && [
        tool(_("Sign in"), () => location.assign(signInPage)),
        isKnown() && tool(_("Report"), () => location.assign(`/m/${table.id}/report`)),
      ],
  };
};
