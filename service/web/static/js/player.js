// The visitor, who becomes a player only when there is need of one. Another tab or device can
// change who that is, so a page that finds itself out of date loads afresh.
import { asProblem, call, caller, ignoreProblem, post, send, unlessChanging } from "./api.js";
import { toast } from "./dialogs.js";
import { h } from "./dom.js";
import { redraw } from "./draw.js";
import { handler } from "./handlers.js";
import { loadScript } from "./loading.js";
import { onReturn } from "./timing.js";
import { _ } from "./words.js";

/** @import { Player } from "./types/api.js" */

let name = document.body.dataset.name ?? "";
let typedName = name;
let saving = Promise.resolve();

export const isKnown = () => caller.id !== "";

/**
 * @param {string} name
 * @returns {Promise<Player>}
 */
async function newPlayer(name) {
  try {
    return await post("/players", { name });
  } catch (error) {
    if (asProblem(error).code !== "passphrase_needed") throw error;
    /** @type {typeof import("./door.js")} */
    const door = await loadScript("static/js/door.js");
    return door.comeIn(name);
  }
}

async function save() {
  const wanted = typedName.trim() || name;
  const edited = wanted !== name;
  if (!isKnown()) {
    // If the browser has become a player since this page was made, that player is the answer.
    const player = await newPlayer(wanted);
    caller.id = player.id;
    name = player.name;
    if (!edited) typedName = name;
  }
  if (edited && wanted !== name) {
    /** @type {Player} */
    const renamed = await send("PATCH", "/me", { name: wanted });
    name = renamed.name;
  }
}

/**
 * Call before anything that needs a player. Calls queue up, so two taps make one player. Those
 * in the queue fail together, so a passphrase that the reader lacks is not asked for twice.
 */
export function ensurePlayer() {
  saving = saving.then(save);
  saving.catch(() => {
    saving = Promise.resolve();
  });
  return saving;
}

let leaving = false;

/**
 * For when this page has itself changed who the browser is.
 * @param {string} address
 */
export function leaveFor(address) {
  leaving = true;
  location.replace(address);
}

/** Reload if the browser is now someone else, or nobody. A new name is taken in place. */
export async function checkPlayer() {
  /** @type {Player | undefined} */
  const now = await unlessChanging(() => call("GET", "/whoami"));
  if (!now || leaving) return;
  if (now.id !== caller.id) location.reload();
  else if (isKnown() && now.name !== name) {
    if (typedName === name) typedName = now.name;
    name = now.name;
    redraw();
  }
}

/** Check whenever the reader comes back to this page, or the server doubts who they are. */
export function followPlayer() {
  const check = () => checkPlayer().catch(ignoreProblem);
  caller.onDoubt = check;
  onReturn(check);
  addEventListener("focus", check);
  addEventListener("pageshow", ({ persisted }) => persisted && check());
}

export function nameField() {
  return h(
    "label.field",
    null,
    _("Your name"),
    h("input", {
      name: "player",
      value: typedName,
      autocomplete: "nickname",
      onfocus: ({ target }) => target.select(),
      oninput: ({ target }) => {
        typedName = target.value;
      },
      onchange: handler(async () => {
        await ensurePlayer();
        toast(_("You are playing as %(name)s.", { name }));
      }),
    }),
  );
}
