// A tournament's page. It takes an entrant to each new table of theirs.
import { address } from "../api.js";
import { art, byId, h } from "../dom.js";
import { mount, redraw } from "../draw.js";
import { redrawInPlace } from "../keep-place.js";
import { shareBox, withQrCode } from "../share.js";
import { heldInvite } from "../table/joining.js";
import { Following, linkTo } from "../tournament/following.js";
import { crossTable, heading, podium, standings, tables } from "../tournament/results.js";
import { joinForm, organisersPart, ownPart, removeButton } from "../tournament/taking-part.js";
import { isOver } from "../tournament/words.js";
import { _, siteName } from "../words.js";

/** @import { Tournament } from "../types/api.js" */
/** @import { Content } from "../types/dom.js" */

const root = byId("tournament");
/** @type {ReturnType<typeof withQrCode> | undefined} */
let shared;
/** The round whose tables the reader chose. Until they do, it is the latest. */
let chosenRound = 0;

const following = new Following(root.dataset.id ?? "", (before) => {
  const now = following.tournament;
  if (now) {
    document.title = `${now.name} · ${siteName}`;
    if (shared?.link !== linkTo(now)) shared = withQrCode(linkTo(now));
    // Only for a table that is new, or Back from a table would lead straight to it again.
    const { match } = now.you;
    if (before && match && match !== before.you.match) location.assign(`/m/${match}`);
  }
  redrawInPlace();
});

/** @type {(id: string, title: string, content: Content) => Content} */
const section = (id, title, content) =>
  content && h("section.sheet.part", { key: id, id }, h("h2", null, title), content);

const closed = () =>
  h(
    "div.blank",
    null,
    art("seedling"),
    heldInvite()
      ? [
          h("h1", null, _("You are invited to a private tournament.")),
          joinForm(following, _("Enter")),
        ]
      : [
          h("h1", null, _("There is no such tournament, or it is private.")),
          h("a.button.primary", { href: "/tournaments" }, _("Tournaments")),
        ],
  );

/** @param {Tournament} tournament */
function roundTables(tournament) {
  const round = chosenRound || tournament.round;
  const choices = tournament.rounds.map((_round, index) =>
    h("option", { value: index + 1 }, _("Round no. %(round)s", { round: index + 1 })),
  );
  /** @param {import("../types/dom.js").FieldEvent} event */
  function onchange({ target }) {
    chosenRound = Number(target.value) === tournament.round ? 0 : Number(target.value);
    redraw();
  }
  return [
    h("select", { "aria-label": _("Round"), value: round, onchange }, choices),
    tables(tournament, tournament.rounds[round - 1]),
  ];
}

function draw() {
  const { tournament, isClosed, path } = following;
  if (!tournament) return isClosed && closed();
  const { you, round, invite, visibility } = tournament;
  const isGoingOn = !isOver(tournament);
  const runsIt = you.organiser && isGoingOn;
  const own = ownPart(following, tournament);
  const table = standings(
    tournament,
    runsIt ? (row) => removeButton(following, tournament, row) : undefined,
  );
  const canInvite =
    isGoingOn && (invite || visibility === "public") && round !== tournament.planned_rounds;
  const inviting = section(
    "invite",
    _("Invite"),
    canInvite && shared && shareBox(shared, _("Invite link")),
  );
  return [
    heading(tournament),
    podium(tournament),
    own && h("section.sheet.part", { id: "you", "aria-label": _("Your part") }, own),
    section("organiser", _("For the organiser"), runsIt && organisersPart(following, tournament)),
    round === 0 && inviting,
    section(
      "ranking",
      round ? _("Standings") : _("Entrants"),
      tournament.standings.length > 0 && table,
    ),
    section("tables", _("Tables"), round > 0 && roundTables(tournament)),
    section(
      "cross",
      _("Cross table"),
      round > 0 && [
        crossTable(tournament),
        h(
          "p.muted",
          null,
          _(
            "A table gives up to 1 point, by the share of rivals that you place above. Ties are broken by your rivals' points, then by those of the rivals that you beat, then by wins.",
          ),
        ),
      ],
    ),
    round > 0 && inviting,
    h(
      "div.buttons",
      null,
      h("a.button.small", { href: `/t/${tournament.id}/projector` }, _("View for a projector")),
      round > 0 &&
        h(
          "a.button.small",
          { href: address(`${path}/standings.csv`), download: true },
          _("Download the standings (CSV)"),
        ),
    ),
  ];
}

// An invite pasted over this address changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", redraw);
mount(root, draw);
