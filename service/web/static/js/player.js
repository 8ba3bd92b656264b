// The visitor, who becomes a player only when there is need of one.
import { post, send } from "./api.js";
import { attempt, toast } from "./dialogs.js";
import { h } from "./dom.js";
import { _ } from "./words.js";

const me = document.body.dataset;
let saving = Promise.resolve();

export const isKnown = () => "known" in me;

async function save(name) {
  if (isKnown() && name === me.name) return;
  const player = await (isKnown() ? send("PATCH", "/me", { name }) : post("/players", { name }));
  Object.assign(me, { name: player.name, known: "" });
}

/** Call before anything that needs a player. Calls queue up, so two taps make one player. */
export function ensurePlayer() {
  const next = () => save(document.querySelector("[name=player]")?.value.trim() || me.name);
  return (saving = saving.then(next, next));
}

export function nameField() {
  const onchange = attempt(async () => {
    await ensurePlayer();
    toast(_("You are playing as %(name)s.", { name: me.name }));
  });
  const input = h("input", { name: "player", value: me.name, autocomplete: "nickname", onchange });
  input.onfocus = () => input.select();
  return h("label.field", null, _("Your name"), input);
}
