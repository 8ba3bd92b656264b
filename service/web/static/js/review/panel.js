// The review of one round that has ended. Every moment in it is a link into the replay.
import { Problem, get } from "../api.js";
import { attempt } from "../dialogs.js";
import { byId, draw, h, useStyles } from "../dom.js";
import { percent } from "../figures.js";
import { openUntil } from "../panels/replay.js";
import { offerFork } from "../records/fork.js";
import { mention, seatName } from "../seats.js";
import { eventOf } from "../table/log.js";
import { _ } from "../words.js";
import { lineChart, sample } from "./chart.js";

const POLL = 500;

/** What a game's sections are built from. */
function kit(table, review) {
  const who = (seat) => mention(seat, seatName(table.view, seat));
  const seats = [...table.view.players.keys()];
  const go = attempt(async ([seq, eyes]) => {
    await table.seek(seq, `${eyes}` === `${table.seat}` ? null : `${eyes}`);
    byId("board").scrollIntoView({ block: "nearest" });
  });
  function link(seq, eyes, ...content) {
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go([seq, eyes]);
    };
    return h("a", { href: `/m/${table.id}?at=${seq}&as=${eyes}`, onclick }, content);
  }
  const chart = (label, details) => [
    h("h2", null, label),
    lineChart({
      label, ...details, first: review.first, last: review.last, ends: [_("The deal"), _("The round's end")],
      now: table.live ? null : table.view.seq, onPick: (seq) => go([seq, table.eyes ?? "all"]),
    }),
    h("ul.legend", null, seats.map((seat) => h("li", null, sample(seat), who(seat)))),
  ];
  const moveNumber = (seq) => _("Move %(number)s", { number: seq - table.log.entries.find((entry) => eventOf(entry, "round_began")).seq });
  return { who, seats, link, chart, moveNumber };
}

function secondOpinions({ decisions, ready }, game, tools) {
  const { who, link, moveNumber } = tools;
  return ready && [
    h("h2", null, _("Where the hard bot differs")),
    h("p.muted", null, decisions.length ? _("It knew only what the seat knew. The gain is its own estimate.") : _("It would have done nothing clearly different.")),
    h("ol.opinions", null, decisions.map(({ seq, seat, action, better, gain }) =>
      h("li", null,
        h("p", null, who(seat), link(seq - 1, seat, moveNumber(seq))),
        h("dl", null,
          h("dt", null, _("Chose")), h("dd", null, game.describe(action, tools)),
          h("dt", null, _("Hard bot")), h("dd", null, game.describe(better, tools))),
        h("small.muted", null, game.gained(percent(gain)))))),
  ];
}

export async function reviewIn(panel, table) {
  useStyles("css/review.css");
  const game = await import(`./${table.view.game}.js`);
  let round, review, trouble, errand;

  const endedRounds = () => table.log.entries.filter((entry) => eventOf(entry, "round_began") && entry.seq <= openUntil(table.log)).length;

  async function load(wanted) {
    const mine = (errand = Symbol());
    if (wanted !== round) review = null;
    [round, trouble] = [wanted, null];
    redraw();
    while (round && !review?.ready && errand === mine && !panel.hidden && !trouble) {
      const answer = await get(`/matches/${table.id}/rounds/${round}/review`).catch((problem) => problem);
      if (errand !== mine) return;
      if (answer instanceof Problem) trouble = answer.message;
      else review = answer;
      redraw();
      if (!review?.ready) await new Promise((resolve) => setTimeout(resolve, POLL));
    }
  }

  function status() {
    if (trouble) return h("p", { role: "alert" }, trouble, " ", h("button.button.small", { onclick: () => load(round) }, _("Try again")));
    return !review?.ready && h("label.field", null, _("Going over the moves…"), h("progress", review?.moves && { max: review.moves, value: review.done }));
  }

  function redraw() {
    if (!round) return draw(panel, h("p.muted", null, _("Once a round has ended, its review is here.")));
    const rounds = Array.from({ length: endedRounds() }, (unused, index) => index + 1);
    const tools = review?.chart && kit(table, review);
    const replaying = !table.live && table.view.seq <= openUntil(table.log);
    draw(panel, h("div.review", null,
      h("select", { "aria-label": _("The round to review"), hidden: rounds.length < 2, onchange: ({ target }) => load(Number(target.value)) },
        rounds.map((each) => h("option", { value: each }, _("Round %(round)s", { round: each })))),
      status(),
      tools && game.sections(review.chart, secondOpinions(review, game, tools), tools),
      replaying && h("button.button", { onclick: () => offerFork(table) }, _("Play on from here"))));
    panel.querySelector("select").value = round;
  }

  const open = attempt(async () => {
    await table.log.loadAll();
    load(Math.min(table.view.round, endedRounds()));
  });
  table.on("view", () => {
    if (panel.hidden) return;
    const elsewhere = !table.live && table.view.round !== round && table.view.round <= endedRounds();
    if (!round || elsewhere) open();
    else redraw();
  });
  return { open };
}
