// The end of a round: what was hidden, and each point explained. It stays until dismissed.
import { attempt, openDialog } from "../dialogs.js";
import { h, icon } from "../dom.js";
import { avatar, seatName } from "../seats.js";
import { startMatch } from "../start.js";
import { eventOf } from "../table/log.js";
import { outcome } from "../table/prompt.js";
import { _ } from "../words.js";

// The table waits this long for a reader, so that the next round's first moves are not missed.
const HOLD = 12_000;
const ON_SHOW = 6000;

const signed = (points) => (points > 0 ? `+${points}` : `−${-points}`);

function scoreboard(table, view, { scores, points }) {
  const ranked = [...scores.keys()].sort((one, other) => scores[other] - scores[one]);
  return h("ol.chairs.scoreboard", null, ranked.map((seat) =>
    h("li", { "data-winner": view.winners.includes(seat) },
      avatar(seat),
      h("span.who", null,
        h("bdi", null, seatName(view, seat)),
        points.filter((point) => point.seat === seat).map((point) =>
          h("small", null, h("b", null, signed(point.points)), " ", table.game.reason(point)))),
      h("span.score", null, icon("star"), scores[seat]))));
}

function roundTitle(table, view) {
  const { winner } = view.table;
  if (winner === null) return _("Nobody won the round.");
  return _("%(who)s won the round!", { who: winner === table.seat ? _("You") : seatName(view, winner) });
}

function playAgain(table, view) {
  const others = view.players.filter((player, seat) => seat !== table.seat);
  if (table.seat === null || !others.every((player) => player.bot)) return null;
  const seats = view.players.map((player) => (player.bot ? `bot:${player.bot}` : "me"));
  const onclick = attempt(() => startMatch({ game: view.game, options: view.options, seats }));
  return h("button.button.primary", { type: "button", onclick }, _("Play again"));
}

export function mount(table) {
  let dialog;

  async function open(entry, after) {
    const over = Boolean(eventOf(entry, "ended"));
    const before = over ? after : await table.viewAt(entry.seq - 1);
    const shown = table.game.reveal(before);
    dialog?.close();
    dialog = openDialog(over ? outcome(after, table.seat) : roundTitle(table, before),
      shown && h("figure.reveal.felt", { "data-game": after.game }, h("div.row", null, shown.cards.map((card) => h("span", null, card))), h("figcaption", null, shown.caption)),
      scoreboard(table, after, eventOf(entry, "tallied")),
      eventOf(entry, "playoff_began") && h("p", null, _("The leaders are tied, so they play one more round.")),
      table.resultExtras.map((extra) => extra(after)),
      !table.onShow && h("form.buttons", { method: "dialog" },
        h(over ? "button.button" : "button.button.primary", { autofocus: true }, over ? _("See the table") : _("Next round")),
        over && playAgain(table, after)));
    dialog.classList.add("result");
  }

  table.on("tally", async (entry, after) => {
    await open(entry, after);
    const opened = dialog;
    if (eventOf(entry, "ended")) return;
    if (table.onShow) setTimeout(() => opened.close(), ON_SHOW);
    if (!document.hidden) await Promise.race([opened.closed, new Promise((resolve) => setTimeout(resolve, HOLD))]);
  });

  table.endExtras.push((view) => {
    const last = table.log.at(view.seq);
    return !table.onShow && last && eventOf(last, "tallied") && [
      h("button.button", { onclick: attempt(() => open(last, view)) }, _("Result")),
      h("button.button", { onclick: () => table.emit("replay") }, _("Replay")),
      playAgain(table, view),
    ];
  });
}
