// A table before its first deal: who has come, the invite, and a seat for whoever holds it.
import { get, post } from "../api.js";
import { attempt } from "../dialogs.js";
import { art, byId, draw, h } from "../dom.js";
import { ensurePlayer, nameField } from "../player.js";
import { avatar, seatName } from "../seats.js";
import { shareBox } from "../share.js";
import { _, botTitle } from "../words.js";

const isHost = "host" in byId("match").dataset;
const heldInvite = () => new URLSearchParams(location.hash.slice(1)).get("invite");

function joinForm(id) {
  const onsubmit = attempt(async () => {
    await ensurePlayer();
    await post(`/matches/${id}/join`, heldInvite() ? { invite: heldInvite() } : {});
    history.replaceState(null, "", location.pathname);
    location.reload();
  });
  return h("form.join", { onsubmit }, nameField(), h("button.button.primary", null, _("Take a seat")));
}

/** A private table looks like none at all, until the invite is used. */
export function showClosedDoor(id) {
  byId("board").replaceChildren(heldInvite()
    ? h("div.blank", null, art("carrot"), h("h1", null, _("You are invited to a private table.")), joinForm(id))
    : h("div.blank", null, art("artichoke"),
      h("h1", null, _("There is no such table, or it is private.")),
      h("a.button.primary", { href: "/" }, _("Back to the games"))));
}

function chairs(table) {
  const { view } = table;
  const ask = (path, body) => attempt(async () => table.accept(await post(`/matches/${table.id}/${path}`, body)));
  const small = (label, onclick) => h("button.button.small", { onclick }, label);
  const leave = attempt(async () => {
    await post(`/matches/${table.id}/leave`);
    table.depart("/");
  });
  const open = view.status === "open" && table.live;
  return [
    h("div.buttons", null,
      h("h2", null, table.ended ? _("This table was cancelled.") : _("Waiting for players")),
      open && isHost && h("button.button.quiet.small", { "aria-label": _("Cancel the table"), onclick: ask("cancel") }, _("Cancel"))),
    h("ul.chairs", null, view.players.map((player, seat) =>
      h("li", { "data-open": !player.taken },
        avatar(seat),
        h("span.who", null,
          h("bdi", null, seatName(view, seat)),
          h("small", null, player.bot ? botTitle(player.bot) : seat === table.seat && _("You"))),
        open && isHost && !player.taken && small(_("Seat a bot"), ask("bots", { seat, level: "normal" })),
        open && !isHost && seat === table.seat && small(_("Leave"), leave)))),
  ];
}

async function wayIn(table) {
  const { id, view } = table;
  const mayJoin = table.seat === null && (heldInvite() || view.visibility === "public");
  if (table.seat === null && !isHost) return mayJoin ? joinForm(id) : "";
  const { invite } = await get(`/matches/${id}/invite`);
  return shareBox(`${location.origin}/m/${id}#${new URLSearchParams({ invite })}`, _("Send this link to invite a friend"));
}

export function mountWaitingRoom(table) {
  const seats = h("div.gathering");
  const door = h("div.door");
  const room = h("div.felt.room", { "data-game": table.view.game }, h("div.sheet", null, seats, door));
  if (table.view.status === "open" && !table.onShow) attempt(async () => door.append(await wayIn(table)))();
  table.on("view", (view) => {
    if (view.table) return room.remove();
    if (!room.isConnected) byId("board").replaceChildren(room);
    door.hidden = view.status !== "open" || !table.live;
    draw(seats, chairs(table));
  });
}
