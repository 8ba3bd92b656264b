// Where a match came from, if it was imported or forked.
import { h } from "../dom.js";
import { redraw } from "../draw.js";
import { tool } from "../table/side.js";
import { _ } from "../words.js";

/** @import { MakePanel } from "../types/panel.js" */

/** @type {MakePanel} */
export const panel = ({ view: { origin }, onShow }) => {
  if (!origin) return;
  const imported = origin.kind === "import";
  // On a small screen it takes the place of the move's sentence, so it can be put away.
  let read = false;

  function putAway() {
    read = true;
    redraw();
  }

  return {
    order: 24,
    notice: () =>
      imported &&
      !read &&
      h(
        "div.notice.offer",
        { "data-pressing": true },
        h(
          "p",
          null,
          _("This is an uploaded record. Its moves are verified, but its names are not."),
        ),
        !onShow && tool(_("Got it"), putAway),
      ),
    tools: () =>
      !imported &&
      origin.match &&
      tool(_("Original match"), () => location.assign(`/m/${origin.match}`)),
  };
};
