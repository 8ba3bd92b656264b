// Draws the table, and plays an entry's card movements on it.
import { byId, draw, h } from "../dom.js";
import { fly, motionless } from "./flight.js";
import { shift } from "./piles.js";
import { sentences } from "./sentences.js";

const READING_TIME = 450;

export function mountBoard(table) {
  const { game } = table;
  const board = byId("board");
  let piles, told;

  function redraw() {
    const { view, move } = table;
    if (!view.table) return;
    const lines = told ? sentences(told, table).slice(told.action ? -3 : -1) : [];
    const ticker = h("p.ticker", { "aria-live": "polite" }, h("span", null, lines.map((line) => [line, " "])));
    draw(board, h("div.felt.table", { "data-game": view.game }, game.layout({ table, view, move, piles, ticker })));
  }

  table.on("view", (view) => {
    piles = view.table && game.piles(view.table);
    told = table.shownLog.at(view.seq);
    board.dataset.seq = view.seq;
  });
  table.on("draw", redraw);
  // On a short screen, what is wanted next may lie under the prompt.
  table.on("touch", () => board.querySelector("[data-lit].card")?.scrollIntoView({ block: "nearest" }));

  table.on("moving", async (entry, speed) => {
    if (!piles || entry.seat === null || motionless()) return;
    const mine = piles;
    told = entry;
    if (entry.seat === table.seat) table.move.picks = [];
    redraw();
    for (const event of entry.events) {
      if (event.type !== "moved" || !event.count || piles !== mine) continue;
      await fly(event, game, speed, () => {
        shift(piles, event, game.isHidden(table.view.table, event.target));
        redraw();
      });
    }
    if (entry.seat !== table.seat) await new Promise((resolve) => setTimeout(resolve, READING_TIME / speed));
  });
}
