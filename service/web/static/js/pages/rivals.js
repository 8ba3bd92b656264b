// Blocking, unblocking and who may challenge, on pages that the server has drawn.
import { send } from "../api.js";
import { confirmed, toast } from "../dialogs.js";
import { findAll } from "../dom.js";
import { attempt, handler } from "../handlers.js";
import { _ } from "../words.js";

/** @param {HTMLElement} button */
async function block(button) {
  const title = button.getAttribute("aria-label") ?? "";
  const text = _(
    "They cannot challenge you or take a seat at your tables, and you will not see their chat. They are not told.",
  );
  if (!(await confirmed({ title, text, yes: _("Block") }))) return;
  await send("PUT", `/me/blocks/${button.dataset.block}`);
  location.reload();
}

/** @param {HTMLElement} button */
async function unblock({ dataset }) {
  await send("DELETE", `/me/blocks/${dataset.unblock}`);
  location.reload();
}

/** @param {HTMLSelectElement} select */
function wireChallengers(select) {
  let saved = select.value;
  let saving = Promise.resolve();
  /** @param {string} allowed */
  async function save(allowed) {
    await send("PUT", "/me/challengers", { allowed }).catch((error) => {
      select.value = saved;
      throw error;
    });
    saved = allowed;
    toast(_("Saved."));
  }
  // Saves queue up, so that the last choice is the one that is kept.
  select.onchange = () => {
    const { value } = select;
    saving = saving.then(() => attempt(() => save(value)));
  };
}

for (const button of findAll("[data-block]")) button.onclick = handler(() => block(button));
for (const button of findAll("[data-unblock]")) button.onclick = handler(() => unblock(button));
for (const select of findAll("#challengers")) {
  if (select instanceof HTMLSelectElement) wireChallengers(select);
}
// Back may bring a copy from before a block was made or lifted.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
