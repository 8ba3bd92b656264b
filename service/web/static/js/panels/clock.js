// The time left, beside each seat that is on the clock.
import { get } from "../api.js";
import { attempt } from "../dialogs.js";
import { timeLeft } from "../time-left.js";

const SHORTEST_OUTAGE = 1500;

export function mount(table) {
  if (!table.view.turn_seconds) return;

  table.seatExtras.push((seat, view) => {
    const { bot, stand_in } = view.players[seat];
    const timed = table.live && view.deadline && view.waiting_for.includes(seat) && !bot && !stand_in;
    return timed && timeLeft(view.deadline);
  });

  // An outage moves the deadline without adding an entry.
  const refresh = attempt(async () => {
    const { seq, deadline } = await get(`/matches/${table.id}`, table.query);
    if (seq === table.view.seq) table.view.deadline = deadline;
    table.redraw();
  });
  let shown;
  table.on("view", () => (shown = Date.now()));
  table.on("connection", (online) => {
    if (online && table.view.deadline && !document.hidden && Date.now() - shown > SHORTEST_OUTAGE) refresh();
  });
}
