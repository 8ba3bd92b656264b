// What happened since the reader's last move, in a tab until they move or put it away.
import { get, ignoreProblem } from "../api.js";
import { h } from "../dom.js";
import { redrawSoon } from "../draw.js";
import { thisBrowser } from "../storage.js";
import { eventOf } from "../table/log.js";
import { sentences } from "../table/sentences.js";
import { usesSheets } from "../table/sheets.js";
import { _ } from "../words.js";

/** @import { Entry, Recap } from "../types/api.js" */
/** @import { MakePanel, Tab } from "../types/panel.js" */

const AWAY_MS = 60_000;

/**
 * Whether the reader has been away, and has not only reloaded or sat down as the bots began.
 * @param {Recap} recap
 */
const wasAway = ({ entries }) =>
  entries.some(
    (entry) => eventOf(entry, "stood_in") || Date.now() - Date.parse(entry.at) > AWAY_MS,
  );

/** @type {MakePanel} */
export const panel = (table) => {
  if (table.seat === null) return;
  const readKey = `recap:${table.id}`;
  /** @type {Recap | undefined} */
  let recap;
  let hiddenAt = Date.now();

  function refresh() {
    /** @type {Promise<Recap>} */
    const request = get(`/matches/${table.id}/recap`);
    request.then((answer) => {
      const eventful = answer.entries.some((entry) => entry.action || eventOf(entry, "stood_in"));
      if (!eventful || Number(thisBrowser.get(readKey)) === answer.entries.at(-1)?.seq) return;
      recap = answer;
      const isTyping = document.activeElement?.matches("input");
      if (wasAway(recap) && !isTyping) table.tabs.choose(tab.id);
      else table.tabs.update();
    }, ignoreProblem);
  }

  function putAway() {
    const last = recap?.entries.at(-1);
    if (last) thisBrowser.set(readKey, last.seq);
    recap = undefined;
    redrawSoon();
  }

  /** @param {Entry} entry */
  function item(entry) {
    const lines = sentences(entry, table, recap?.entries).map((line) => h("p", null, line));
    // The reader made none of these moves.
    const byBot = entry.seat === table.seat && h("span.badge", null, _("Played by a bot"));
    return lines.length > 0 && h("li", { key: entry.seq }, byBot, lines);
  }

  function draw() {
    if (!recap) return null;
    const title =
      recap.entries[0].seq === 1 ? _("Since the match began") : _("Since your last move");
    return h(
      "section.recap",
      { id: "recap", "aria-label": title },
      h(
        "div.offer",
        null,
        h("h2", null, title),
        !usesSheets() && h("button.button.small", { onclick: putAway }, _("Got it")),
      ),
      h(
        "ol.history",
        null,
        !recap.complete && h("li.muted", null, _("Earlier moves are in the history.")),
        recap.entries.map(item),
      ),
    );
  }

  /** @type {Tab} */
  const tab = { id: "recap", title: () => _("Recap"), draw, onClose: putAway };

  if (table.view.table) refresh();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > AWAY_MS) refresh();
  });
  return {
    order: 5,
    get tab() {
      return recap && tab;
    },
    onSend: putAway,
  };
};
