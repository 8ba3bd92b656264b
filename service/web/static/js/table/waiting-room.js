// A table before its first deal: who has come, the invite, and a seat for whoever holds it.
import { get, post } from "../api.js";
import { confirmed } from "../dialogs.js";
import { byId, h } from "../dom.js";
import { attempt, handler } from "../handlers.js";
import { persistently } from "../loading.js";
import { avatar } from "../seats.js";
import { linkFor, shareBox, withQrCode } from "../share.js";
import { _ } from "../words.js";
import { heldInvite, joinForm, refusal, waysOn } from "./joining.js";
import { nameplate } from "./pieces.js";

/** @import { Shared } from "../share.js" */
/** @import { TableInvite } from "../types/api.js" */
/** @import { Table } from "./table.js" */

/** This can pass to a seated player, if the host deletes their data. */
let isHost = "host" in byId("table-page").dataset;

export const hosting = () => isHost;

/** @type {Shared | undefined} */
let invitation;

/** @param {Table} table */
const mayInvite = (table) => isHost || table.seat !== null;

/** @param {Table} table */
export async function fetchInvite(table) {
  if (table.view.status !== "open" || table.onShow || !mayInvite(table)) return;
  await attempt(async () => {
    /** @type {TableInvite} */
    const { invite, host } = await persistently(() => get(`/matches/${table.id}/invite`));
    isHost = host;
    invitation ??= withQrCode(linkFor(`/m/${table.id}#${new URLSearchParams({ invite })}`));
  });
}

/** @param {Table} table */
async function cancel(table) {
  const question = {
    title: _("Cancel this table?"),
    text: _("Everyone here loses their seat, and the invite stops working."),
    yes: _("Cancel the table"),
  };
  if (await confirmed(question)) await table.request("POST", "cancel", {});
}

/** @param {Table} table */
async function leave(table) {
  await table.feed.stopFor(() => post(`/matches/${table.id}/leave`));
  table.leave("/");
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {boolean} open
 */
function chair(table, seat, open) {
  const { taken, challenge } = table.view.players[seat];
  const seatBot = () => table.request("POST", "bots", { seat, level: table.game.usual_bot });
  /** @type {(label: string, work: () => unknown) => ReturnType<typeof h>} */
  const button = (label, work) => h("button.button.small", { onclick: handler(work) }, label);
  return h(
    "li",
    { "data-open": !taken },
    avatar(seat),
    nameplate(table.view, seat, table.seat),
    open && isHost && !taken && challenge !== "kept" && button(_("Seat a bot"), seatBot),
    open && !isHost && seat === table.seat && button(_("Leave"), () => leave(table)),
    open && table.panels.draw((panel) => panel.onChair?.(seat)),
  );
}

/** @param {Table} table */
function wayIn(table) {
  if (refusal) return joinForm(table.id);
  if (table.view.players.every(({ taken, challenge }) => taken || challenge === "kept")) return;
  const isPublic = table.view.visibility === "public";
  const maySit = isHost || isPublic || heldInvite();
  const onlyWatching = _(
    "This link only lets you watch. To take a seat, ask someone at the table for the invite link.",
  );
  return [
    table.seat === null && (maySit ? joinForm(table.id) : h("p.notice", null, onlyWatching)),
    invitation && [
      shareBox(invitation, _("Send this link to invite a friend")),
      !isPublic && h("small.muted", null, _("The link in the address bar is not an invite.")),
    ],
  ];
}

/** @param {Table} table */
export function waitingRoom(table) {
  const { view } = table;
  const open = view.status === "open" && table.live && !table.onShow;
  const onclick = handler(() => cancel(table));
  const cancelled = [
    h("p", null, _("You can set a table of your own, or play against bots.")),
    waysOn(table.game),
  ];
  return h(
    "div.felt.room",
    { key: "room", "data-game": view.game },
    h(
      "div.sheet",
      null,
      h(
        "div.buttons",
        null,
        h("h2", null, table.ended ? _("This table was cancelled.") : _("Waiting for players")),
        open &&
          isHost &&
          h(
            "button.button.quiet.small",
            { "aria-label": _("Cancel the table"), onclick },
            _("Cancel"),
          ),
      ),
      table.panels.draw((panel) => panel.inRoom?.()),
      table.ended
        ? !table.onShow && cancelled
        : h(
            "ul.chairs",
            null,
            [...view.players.keys()].map((seat) => chair(table, seat, open)),
          ),
      open && !view.rated && h("p.muted", null, _("Friendly, unrated")),
      open && wayIn(table),
    ),
  );
}
