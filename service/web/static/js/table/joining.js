// Taking a seat, and what to say to someone who cannot.
import { asProblem, call, post } from "../api.js";
import { art, h } from "../dom.js";
import { redraw } from "../draw.js";
import { handler } from "../handlers.js";
import { persistently } from "../loading.js";
import { ensurePlayer, nameField } from "../player.js";
import { _ } from "../words.js";

/** @import { Game } from "../games.js" */
/** @import { Content } from "../types/dom.js" */

export const heldInvite = () => new URLSearchParams(location.hash.slice(1)).get("invite");

/** Why the server gives this visitor no seat. */
export let refusal = document.getElementById("table-page")?.dataset.refusal ?? "";
let reachedForSeat = false;

/** Whether this visitor came with an invite, or has begun to fill in the form. */
export const cameToSit = () => reachedForSeat || Boolean(heldInvite());

/** @param {unknown} error */
function noteRefusal(error) {
  const problem = asProblem(error);
  if (![403, 404, 409].includes(problem.status) || problem.code === "passphrase_needed")
    throw problem;
  const badInvite = _("This invite does not work. Ask whoever sent it to copy the link again.");
  const isOfInvite = problem.status === 404 || problem.code === "invite_needed";
  refusal = isOfInvite ? badInvite : problem.message;
  redraw();
}

/** @param {string} id */
async function join(id) {
  reachedForSeat = true;
  await ensurePlayer();
  await post(`/matches/${id}/join`, { invite: heldInvite() });
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/** @param {string} id */
export function joinForm(id) {
  if (refusal) return h("p.notice", { role: "alert" }, refusal);
  const onsubmit = handler(() => join(id).catch(noteRefusal));
  const oninput = () => {
    reachedForSeat = true;
  };
  return h(
    "form.join",
    { onsubmit, oninput },
    nameField(),
    h("button.button.primary", null, _("Take a seat")),
  );
}

/** @param {Game} game */
export const waysOn = (game) =>
  h(
    "div.buttons",
    null,
    h("a.button.primary", { href: `/new/${game.id}` }, _("New table")),
    h("a.button", { href: "/" }, _("Back to the games")),
  );

/** @type {(title: string, advice: string) => Content} */
const noWayIn = (title, advice) =>
  h(
    "div.blank",
    null,
    art("seedling"),
    h("h1", null, title),
    h("p.muted", null, advice),
    h("a.button.primary", { href: "/" }, _("Back to the games")),
  );

export const noSuchTable = () =>
  noWayIn(
    _("There is no such table, or it is private."),
    _("If a friend sent you here, ask them for the table's invite link."),
  );

/**
 * A private table looks like none at all, except to its invite.
 * @param {string} id
 * @returns {Promise<() => Content>} What to show in place of the table.
 */
export async function closedTable(id) {
  const invite = heldInvite();
  if (!invite && !refusal) return noSuchTable;
  if (!refusal)
    await persistently(() => call("POST", `/m/${id}/invite`, { invite })).catch(noteRefusal);
  const invited = () =>
    h(
      "div.blank",
      null,
      art("watering-can"),
      h("h1", null, _("You are invited to a private table.")),
      joinForm(id),
    );
  const advice = _("You can set a table of your own, or play against bots.");
  return () => (refusal ? noWayIn(refusal, advice) : invited());
}
