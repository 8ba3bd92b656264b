// A table on show, always through a spectator's eyes: one match, or on the TV the latest to move.
import { get, post } from "../api.js";
import { art, byId, h } from "../dom.js";
import { gameOf, playableGames } from "../games.js";
import { handler } from "../handlers.js";
import { persistently } from "../loading.js";
import { ensurePlayer } from "../player.js";
import { openTable, showInstead } from "../table/open.js";
import { askTheTime, serverNow } from "../time-left.js";
import { sleep } from "../timing.js";
import { _ } from "../words.js";

/** @import { Game } from "../games.js" */
/** @import { MatchList, Summary } from "../types/api.js" */
/** @import { MakePanel } from "../types/panel.js" */

const PANELS = ["panels/history", "panels/origin", "panels/result"];
const LOOK_AGAIN_MS = 3000;
const AFTER_THE_END_MS = 7000;
const STALLED_MS = 90_000;
const BOTS_WANTED = 3;

const bare = document.documentElement.classList.contains("bare");

/** The public match in play with the latest move. */
async function liveliest() {
  /** @type {MatchList} */
  const list = await persistently(() => get("/matches", { status: "playing" }));
  return list.matches.find((match) => gameOf(match.game).playable);
}

/** @param {Summary} match */
const hasStalled = (match) => serverNow() - Date.parse(match.updated_at) >= STALLED_MS;

/** @param {string} id */
const tableLink = (id) => !bare && h("a.button", { href: `/m/${id}` }, _("Go to the table"));

/** @param {Game} game */
async function startBots({ id, seats, usual_bot }) {
  const count = seats.includes(BOTS_WANTED) ? BOTS_WANTED : seats[0];
  await ensurePlayer();
  await post("/matches", {
    game: id,
    seats: Array(count).fill(`bot:${usual_bot}`),
    visibility: "public",
  });
}

/** @param {Summary} [stalled] */
const nothingOn = (stalled) =>
  h(
    "div.blank",
    null,
    art("watering-can"),
    h("h1", null, stalled ? _("Nothing is on right now.") : _("No public match is on right now.")),
    stalled && [
      h("p.muted", null, _("The latest public match is waiting for someone to move.")),
      tableLink(stalled.id),
    ],
    !bare && [
      h("p.muted", null, _("Start a match between bots and watch it here.")),
      h(
        "div.buttons",
        null,
        playableGames.map((game) =>
          h("button.button.primary", { onclick: handler(() => startBots(game)) }, game.title),
        ),
      ),
    ],
  );

/**
 * Links to the table, and moves on when its match ends or stalls.
 * @type {MakePanel}
 */
const channelChanger = (table) => {
  let timer = 0;
  // It first waits for an answer, since a reload with no signal would end on an error page.
  const moveOn = () => liveliest().then(() => location.reload());
  function onView() {
    clearTimeout(timer);
    timer = setTimeout(moveOn, table.ended ? AFTER_THE_END_MS : STALLED_MS);
  }
  return { order: 0, onView, promptButtons: () => tableLink(table.id) };
};

async function showTv() {
  let [match] = await Promise.all([liveliest(), askTheTime()]);
  while (!match || hasStalled(match)) {
    const stalled = match;
    showInstead(() => nothingOn(stalled));
    await sleep(LOOK_AGAIN_MS);
    match = await liveliest();
  }
  const table = await openTable(match.id, PANELS, { onShow: true });
  if (table) table.panels.add({ panel: channelChanger });
  else setTimeout(() => location.reload(), AFTER_THE_END_MS);
}

const { id } = byId("table-page").dataset;
await (id ? openTable(id, PANELS, { onShow: true }) : showTv());
