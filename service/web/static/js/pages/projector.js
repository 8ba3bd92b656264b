// A tournament for a whole room to see: the standings, this round's tables and the way to join.
import { byId, h } from "../dom.js";
import { mount, redraw } from "../draw.js";
import { withQrCode } from "../share.js";
import { Following, linkTo } from "../tournament/following.js";
import { heading, podium, standings, tables } from "../tournament/results.js";
import { isOver } from "../tournament/words.js";
import { _ } from "../words.js";

const TURN_PAGE_MS = 8000;

const root = byId("tournament");
/** @type {ReturnType<typeof withQrCode> | undefined} */
let shared;

const following = new Following(root.dataset.id ?? "", () => {
  const now = following.tournament;
  if (now && shared?.link !== linkTo(now)) shared = withQrCode(linkTo(now));
  redraw();
});

function draw() {
  const { tournament, isClosed } = following;
  if (!tournament)
    return isClosed && h("h1", null, _("There is no such tournament, or it is private."));
  const { invite, visibility, rounds, round, planned_rounds } = tournament;
  const latest = rounds.at(-1);
  const canJoin =
    (invite || visibility === "public") && !isOver(tournament) && round !== planned_rounds;
  return [
    heading(tournament),
    h("section.column", { tabindex: 0, "aria-label": _("Standings") }, standings(tournament)),
    h(
      "section.column",
      { tabindex: 0, "aria-label": _("Tables") },
      podium(tournament) ?? (latest && tables(tournament, latest)),
    ),
    shared?.image &&
      h(
        "figure.code",
        null,
        h("img", { src: shared.image, alt: _("The link as a QR code") }),
        h("figcaption", null, canJoin ? _("Scan to join") : _("Scan to follow")),
      ),
  ];
}

// Nobody is at a projector to scroll it.
setInterval(() => {
  for (const column of root.querySelectorAll(".column")) {
    const isAtEnd = column.scrollTop + column.clientHeight >= column.scrollHeight - 1;
    column.scrollTop = isAtEnd ? 0 : column.scrollTop + 0.9 * column.clientHeight;
  }
}, TURN_PAGE_MS);
mount(root, draw);
