// The replay's controls. The address always links to the moment on screen.
import { attempt, toast } from "../dialogs.js";
import { byId, draw, h, icon } from "../dom.js";
import { seatName } from "../seats.js";
import { copyLink } from "../share.js";
import { elsewhere } from "../table/keys.js";
import { eventOf } from "../table/log.js";
import { _ } from "../words.js";

const BEAT = 800;

/** The last entry of a round that has ended. Other eyes see no further. */
export function openUntil({ entries }) {
  return entries.findLast((entry) => eventOf(entry, "ended") || eventOf(entry, "round_ended"))?.seq ?? 0;
}

export function mount(table) {
  const { log } = table;
  const bar = byId("replay");
  let aim = 0;
  let playing = null;

  const deals = () => log.entries.filter((entry) => eventOf(entry, "round_began"));
  const first = () => deals()[0]?.seq ?? 1;
  const last = (eyes = table.eyes) => (eyes === null || eyes === "spectator" ? log.last : openUntil(log));

  async function go(seq, eyes = table.eyes) {
    aim = Math.max(first(), Math.min(seq, last(eyes)));
    try {
      await table.seek(aim, eyes);
    } catch (error) {
      playing = null;
      toast(error.message);
    }
  }

  function jump(seq, eyes) {
    playing = null;
    go(seq, eyes);
  }

  async function togglePlay() {
    const run = (playing = playing ? null : Symbol());
    redraw();
    if (run && aim >= last()) await go(first());
    while (run && playing === run && aim < last()) {
      await go(aim + 1);
      await new Promise((resolve) => setTimeout(resolve, BEAT));
    }
    if (playing === run) playing = null;
    redraw();
  }

  const enter = attempt(async () => {
    await log.loadAll();
    await go(table.ended ? first() : deals().at(-1).seq);
    bar.querySelector("input")?.focus();
  });

  const leave = attempt(async () => {
    playing = null;
    await table.goLive();
  });

  function eyesMenu() {
    const { view } = table;
    const others = view.players.flatMap((player, seat) => (seat === table.seat ? [] : [[seat, seatName(view, seat)]]));
    const option = (value, label, disabled) => h("option", { value, disabled }, label);
    const shut = openUntil(log) === 0;
    return h("select", { "aria-label": _("Through whose eyes"), onchange: ({ target }) => jump(aim, target.value || null) },
      option("", table.seat === null ? _("A spectator's eyes") : _("My eyes")),
      others.map(([seat, who]) => option(seat, _("The eyes of %(who)s", { who }), shut)),
      table.seat !== null && option("spectator", _("A spectator's eyes")),
      option("all", _("All cards up"), shut));
  }

  function roundMarks() {
    const marks = deals().filter((entry) => entry.seq <= last());
    draw(bar.querySelector(".marks"), marks.map((entry, index) =>
      h("button", { onclick: () => jump(entry.seq), "aria-label": _("Round %(round)s", { round: index + 1 }) }, index + 1)));
    marks.forEach((entry, index) => {
      bar.querySelector(".marks").children[index].style.flexGrow = (marks[index + 1]?.seq ?? last() + 1) - entry.seq;
    });
  }

  function redraw() {
    bar.hidden = table.live;
    if (table.live) return;
    const { seq } = table.view;
    const control = (name, label, onclick) => h("button.button.round", { "aria-label": label, title: label, onclick }, icon(name));
    const place = _("Move %(number)s of %(count)s", { number: seq - first(), count: last() - first() });
    draw(bar,
      h("div.track", null,
        h("input", { type: "range", min: first(), max: last(), "aria-label": _("Moment"), "aria-valuetext": place, oninput: ({ target }) => jump(Number(target.value)) }),
        h("div.marks")),
      h("div.buttons", null,
        control("first", _("To the start"), () => jump(first())),
        control("back", _("Step back"), () => jump(aim - 1)),
        control(playing ? "pause" : "play", playing ? _("Pause") : _("Autoplay"), togglePlay),
        control("next", _("Step forward"), () => jump(aim + 1)),
        control("last", _("To the end"), () => jump(last())),
        control("link", _("Copy a link to this moment"), () => copyLink(location.href))),
      h("div.buttons", null, h("span.muted.wide-only", null, place), eyesMenu(), h("button.button.small", { onclick: leave }, _("Leave the replay"))));
    bar.querySelector("input").value = aim;
    bar.querySelector("select").value = table.eyes ?? "";
    roundMarks();
  }

  const button = table.addButton({ label: _("Replay"), onclick: enter, order: 10 });
  const asked = new URLSearchParams(location.search);

  table.on("replay", enter);
  table.on("view", (view) => {
    button.hidden = !table.live || !view.table;
    aim = view.seq;
    const moment = table.live ? "" : `?at=${view.seq}${table.eyes === null ? "" : `&as=${table.eyes}`}`;
    if (moment !== location.search) history.replaceState(null, "", location.pathname + moment + location.hash);
    redraw();
  });
  table.on("start", attempt(async () => {
    if (!(Number(asked.get("at")) > 0)) return;
    await log.loadAll();
    await go(Math.floor(asked.get("at")), asked.get("as") === `${table.seat}` ? null : asked.get("as"));
  }));
  addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !table.live && !elsewhere() && !event.altKey && !event.metaKey) jump(aim + step);
  });
}
