// What happened since the reader's last move, above the table until they move or put it away.
import { get } from "../api.js";
import { byId, h } from "../dom.js";
import { ignoreProblem } from "../poll.js";
import { eventOf } from "../table/log.js";
import { sentences } from "../table/sentences.js";
import { _ } from "../words.js";

const AWAY = 60_000;

function item(entry, table) {
  const lines = sentences(entry, table);
  // The reader made none of these moves.
  const byBot = entry.seat === table.seat && h("span.badge", null, _("Played by a bot"));
  return lines.length > 0 && h("li", null, byBot, lines.map((line) => h("p", null, line)));
}

async function show(table) {
  const { entries, complete } = await get(`/matches/${table.id}/recap`);
  const [key, last] = [`recap:${table.id}`, entries.at(-1)?.seq];
  const eventful = entries.some((entry) => entry.action || eventOf(entry, "stood_in"));
  if (!eventful || Number(localStorage.getItem(key)) === last) return;

  function onclick() {
    localStorage.setItem(key, last);
    recap.remove();
  }

  const title = entries[0].seq === 1 ? _("Since the match began") : _("Since your last move");
  const recap = h("section.notice.recap", { id: "recap", "aria-label": title },
    h("div.offer", null, h("h2", null, title), h("button.button.small", { onclick }, _("Got it"))),
    h("ol.history", { tabindex: 0, "aria-label": title },
      !complete && h("li.muted", null, _("Earlier moves are in the history.")),
      entries.map((entry) => item(entry, table))));
  byId("recap")?.remove();
  byId("notices").prepend(recap);
}

export function mount(table) {
  if (table.seat === null) return;
  const refresh = () => show(table).catch(ignoreProblem);
  let hiddenSince;
  if (table.view.table) refresh();
  table.on("draw", () => table.move.state === "sending" && byId("recap")?.remove());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenSince = Date.now();
    else if (Date.now() - hiddenSince > AWAY) refresh();
  });
}
