// A table on show, always through a spectator's eyes: one match, or whichever is liveliest.
import { get, post } from "../api.js";
import { attempt } from "../dialogs.js";
import { art, byId, draw, h } from "../dom.js";
import * as history from "../panels/history.js";
import * as result from "../panels/result.js";
import { ensurePlayer } from "../player.js";
import { openTable } from "../table/open.js";
import { showClosedDoor } from "../table/waiting-room.js";
import { _, gameTitle } from "../words.js";

const LINGER = 7000;
const LOOK_AGAIN = 3000;
const DULL = 90_000;
const bare = document.documentElement.classList.contains("bare");

async function show(id) {
  const table = await openTable(id, { onShow: true });
  if (!table) return showClosedDoor(id);
  for (const panel of [history, result]) panel.mount(table);
  table.start();
  return table;
}

/** The public match in play with the latest move. */
async function liveliest() {
  const { matches } = await get("/matches", { status: "playing" }).catch(() => ({ matches: [] }));
  return matches[0];
}

function offerBots() {
  const start = (game) => attempt(async () => {
    await ensurePlayer();
    await post("/matches", { game, seats: Array(3).fill("bot:normal"), visibility: "public" });
  });
  draw(byId("board"), h("div.blank", null,
    art("potato"),
    h("h1", null, _("No public match is on right now.")),
    !bare && h("p.muted", null, _("Start a match between bots and watch it here.")),
    !bare && h("div.buttons", null, ["herbalism", "artichokes"].map((game) =>
      h("button.button.primary", { onclick: start(game) }, gameTitle(game))))));
}

async function tune() {
  const match = await liveliest();
  if (!match) {
    offerBots();
    return setTimeout(tune, LOOK_AGAIN);
  }
  const table = await show(match.id);
  const moveOnIfDull = async () => ((await liveliest())?.id ?? match.id) !== match.id && location.reload();
  let timer;
  const wait = () => {
    clearInterval(timer);
    timer = table.ended ? setTimeout(() => location.reload(), LINGER) : setInterval(moveOnIfDull, DULL);
  };
  table.on("view", wait);
  wait();
}

const { id } = byId("match").dataset;
await (id ? show(id) : tune());
