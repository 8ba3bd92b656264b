// The front page: quick play, and three lists that keep themselves fresh.
import { get } from "../api.js";
import { byId, draw, h } from "../dom.js";
import { matchRow } from "../match-list.js";
import { isKnown, nameField } from "../player.js";
import { wireQuickPlay } from "../start.js";
import { _ } from "../words.js";

const AT_FIRST = 4;
const unfolded = new Set();

async function fill(id, path, query) {
  const { matches } = await get(path, query);
  const shown = unfolded.has(id) ? matches : matches.slice(0, AT_FIRST);
  const onclick = () => unfolded.add(id) && refresh();
  const more = h("li.more", null, h("button.button.small", { onclick }, _("Show more")));
  draw(byId(id).querySelector("ul"), shown.map(matchRow), shown.length < matches.length && more);
  if (id === "mine") byId(id).hidden = !matches.length;
}

function refresh() {
  if (document.hidden) return;
  // A list that fails to load stays as it was until the next try.
  Promise.allSettled([
    isKnown() && fill("mine", "/me/matches"),
    fill("open", "/matches", { status: "open" }),
    fill("playing", "/matches", { status: "playing" }),
  ]);
}

byId("name").append(nameField());
wireQuickPlay();
refresh();
setInterval(refresh, 8000);
document.addEventListener("visibilitychange", refresh);
