// Becoming a player on a site that is for friends only: by the invite in hand, or the passphrase.
import { asProblem, post } from "./api.js";
import { openDialog } from "./dialogs.js";
import { fieldValue, h } from "./dom.js";
import { redraw } from "./draw.js";
import { handler } from "./handlers.js";
import { loadStyles } from "./loading.js";
import { _ } from "./words.js";

/** @import { Player } from "./types/api.js" */
/** @import { FormEvent } from "./types/dom.js" */

/**
 * Throws the server's refusal if the reader gives up.
 * @param {string} name
 * @returns {Promise<Player>}
 */
export async function comeIn(name) {
  // Other fragments hold secrets that are no business of this request.
  const invite_link = location.hash.startsWith("#invite=") ? location.href : null;
  try {
    return await post("/players", { name, invite_link });
  } catch (error) {
    const player = asProblem(error).code === "passphrase_needed" && (await ask(name));
    if (!player) throw error;
    return player;
  }
}

/** @param {string} name */
async function ask(name) {
  await loadStyles("static/css/door.css");
  const { contact } = document.body.dataset;
  /** @type {Player | undefined} */
  let player;
  let trying = Promise.resolve();
  let fault = "";

  /** @param {string} passphrase */
  async function tryWith(passphrase) {
    fault = "";
    redraw();
    try {
      player = await post("/players", { name, passphrase });
      dialog.close();
    } catch (error) {
      fault = asProblem(error).message;
      redraw();
      // A keyboard or large text can leave room for the field alone.
      document.querySelector(".door [role=alert]")?.scrollIntoView({ block: "nearest" });
    }
  }

  const onsubmit = handler((/** @type {FormEvent} */ { target: form }) => {
    trying = tryWith(fieldValue(form, "passphrase"));
    return trying;
  });
  // Not a password field, which would turn off the keyboards that type Chinese.
  const input = { name: "passphrase", required: true, autofocus: true, autocomplete: "off" };
  const dialog = openDialog(_("For friends only"), () => [
    h(
      "p",
      null,
      _("To play here, give the passphrase once. Whoever told you of this site has it."),
    ),
    h(
      "form.door",
      { onsubmit },
      h("label.field", null, _("Passphrase"), h("input", { ...input, autocapitalize: "none" })),
      fault && h("p.notice.warning", { role: "alert" }, fault),
      h("button.button.primary", null, _("Come in")),
    ),
    contact && h("p.muted.contact", null, contact),
    h("a.link", { href: `/sign-in?next=${location.pathname}` }, _("Played here before? Sign in")),
  ]);
  await dialog.closed;
  await trying;
  return player;
}
