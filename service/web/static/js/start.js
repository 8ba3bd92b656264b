// Starting a match and going to its table.
import { post } from "./api.js";
import { attempt } from "./dialogs.js";
import { ensurePlayer } from "./player.js";

const QUICK_SEATS = { herbalism: ["me", "bot:easy", "bot:normal"], artichokes: ["me", "bot:normal"] };

export async function startMatch(plan) {
  await ensurePlayer();
  location.assign(`/m/${(await post("/matches", plan)).id}`);
  // Not done until the reader comes back, so that a second tap starts no second match.
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

export function wireQuickPlay() {
  for (const button of document.querySelectorAll("[data-quick]")) {
    const game = button.dataset.quick;
    button.onclick = attempt(() => startMatch({ game, seats: QUICK_SEATS[game] }));
  }
}
