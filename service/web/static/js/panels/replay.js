// The replay's controls. The address always links to the moment and the eyes on screen.
import { asProblem } from "../api.js";
import { toast } from "../dialogs.js";
import { findAll, h, icon } from "../dom.js";
import { redraw } from "../draw.js";
import { attempt, handler } from "../handlers.js";
import { seatName } from "../seats.js";
import { hasShareSheet, linkFor, share } from "../share.js";
import { byKeyboard, isForSomethingElse } from "../table/keyboard.js";
import { tool } from "../table/side.js";
import { beat } from "../table/tempo.js";
import { sleep } from "../timing.js";
import { _ } from "../words.js";

/** @import { Table } from "../table/table.js" */
/** @import { MakePanel } from "../types/panel.js" */

const AUTOPLAY_BEATS = 3;

/**
 * The viewer's own eyes, as a link names them.
 * @param {Table} table
 */
const ownEyes = ({ seat }) => String(seat ?? "spectator");

const focusSlider = () => findAll("#replay input")[0]?.focus();

/** Moves through a match's entries. */
class Replay {
  /** The entry and the eyes that were last asked for. The table may still be fetching them. */
  seq = 0;
  /** @type {string | null} */
  eyes = null;
  /**
   * The present run of autoplay.
   * @type {symbol | null}
   */
  autoplay = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  get first() {
    return this.table.log.deals[0]?.seq ?? 1;
  }

  get last() {
    const { log } = this.table;
    return this.eyes === null || this.eyes === "spectator" ? log.last : log.openUntil;
  }

  /** Take the moment on screen as the one asked for. */
  settle() {
    this.seq = this.table.view.seq;
    this.eyes = this.table.eyes;
  }

  /**
   * @param {number} seq
   * @param {string | null} [eyes]
   */
  jump(seq, eyes) {
    this.autoplay = null;
    return this.#go(seq, eyes);
  }

  /**
   * Go to a link's moment, even if its eyes are not for this viewer.
   * @param {number} seq
   * @param {string | null} eyes
   */
  async follow(seq, eyes) {
    const { log, view } = this.table;
    const wanted = eyes === ownEyes(this.table) ? null : eyes;
    const isSecret = ["all", ...view.players.keys()].some((each) => String(each) === wanted);
    const isOpen = Math.min(seq, log.last) <= log.openUntil;
    await this.jump(seq, wanted === "spectator" || (isSecret && isOpen) ? wanted : null);
    if (isSecret && !isOpen)
      toast(_("This round is still being played, so you see only the cards that you may see."));
  }

  async toggleAutoplay() {
    const run = this.autoplay ? null : Symbol();
    this.autoplay = run;
    redraw();
    if (!run) return;
    if (this.seq >= this.last) await this.#go(this.first);
    while (this.autoplay === run && this.seq < this.last) {
      await this.#go(this.seq + 1);
      await sleep(AUTOPLAY_BEATS * beat());
    }
    if (this.autoplay === run) this.autoplay = null;
    redraw();
  }

  /** @param {number} seq */
  async #go(seq, eyes = this.eyes) {
    this.eyes = eyes;
    this.seq = Math.max(this.first, Math.min(seq, this.last));
    redraw();
    try {
      await this.table.seek(this.seq, eyes);
    } catch (error) {
      this.autoplay = null;
      this.settle();
      toast(asProblem(error).message);
    }
  }
}

/** @param {Replay} replay */
function eyesMenu(replay) {
  const { view, log, seat: ownSeat } = replay.table;
  const disabled = log.openUntil === 0;
  const others = [...view.players.keys()].filter((seat) => seat !== ownSeat);
  return h(
    "select",
    {
      "aria-label": _("Through whose eyes"),
      value: replay.eyes ?? "",
      onchange({ target }) {
        replay.jump(replay.seq, target.value || null);
        if (!byKeyboard) focusSlider();
      },
    },
    h("option", { value: "" }, ownSeat === null ? _("A spectator's eyes") : _("My eyes")),
    others.map((seat) =>
      h(
        "option",
        { value: seat, disabled },
        _("The eyes of %(who)s", { who: seatName(view, seat) }),
      ),
    ),
    ownSeat !== null && h("option", { value: "spectator" }, _("A spectator's eyes")),
    h("option", { value: "all", disabled }, _("All cards up")),
  );
}

/**
 * A button for each round, as wide as the round was long.
 * @param {Replay} replay
 */
function roundMarks(replay) {
  const deals = replay.table.log.deals.filter(({ seq }) => seq <= replay.last);
  return deals.map(({ seq }, index) =>
    h(
      "button",
      {
        "aria-label": _("Round %(round)s", { round: index + 1 }),
        style: { "flex-grow": (deals[index + 1]?.seq ?? replay.last + 1) - seq },
        onclick: () => replay.jump(seq),
      },
      index + 1,
    ),
  );
}

/** @param {Replay} replay */
function controls(replay) {
  const { table, first, last, autoplay } = replay;
  const place = _("Move %(number)s of %(count)s", {
    number: table.log.movesUntil(table.view.seq),
    count: table.log.movesUntil(),
  });
  /** @type {(name: string, label: string, onclick: () => unknown) => ReturnType<typeof h>} */
  const control = (name, label, onclick) =>
    h("button.button.round", { "aria-label": label, title: label, onclick }, icon(name));
  return h(
    "section.replay.sheet",
    { id: "replay", "aria-label": _("Replay") },
    h(
      "div.track",
      null,
      h("input", {
        type: "range",
        min: first,
        max: last,
        value: replay.seq,
        "aria-label": _("Moment"),
        "aria-valuetext": place,
        oninput: ({ target }) => replay.jump(Number(target.value)),
      }),
      h("div.marks", null, roundMarks(replay)),
    ),
    h(
      "div.buttons",
      null,
      control("first", _("To the start"), () => replay.jump(first)),
      control("back", _("Step back"), () => replay.jump(replay.seq - 1)),
      control(autoplay ? "pause" : "play", autoplay ? _("Pause") : _("Autoplay"), () =>
        replay.toggleAutoplay(),
      ),
      control("next", _("Step forward"), () => replay.jump(replay.seq + 1)),
      control("last", _("To the end"), () => replay.jump(last)),
      control(
        "link",
        hasShareSheet() ? _("Share this moment") : _("Copy a link to this moment"),
        () => share({ url: linkFor(location.pathname + location.search + location.hash) }),
      ),
    ),
    h(
      "div.buttons",
      null,
      h("span.muted.wide-only", null, place),
      eyesMenu(replay),
      tool(_("Leave the replay"), () => table.goLive()),
    ),
  );
}

/** @param {Table} table */
function updateAddress(table) {
  const search = table.live ? "" : `?at=${table.view.seq}&as=${table.eyes ?? ownEyes(table)}`;
  if (search !== location.search)
    history.replaceState(history.state, "", location.pathname + search + location.hash);
}

/** @type {MakePanel} */
export const panel = (table) => {
  const replay = new Replay(table);

  const enter = handler(async () => {
    table.tabs.close();
    await table.log.loadAll();
    await replay.jump(table.ended ? replay.first : (table.log.deals.at(-1)?.seq ?? 1));
    focusSlider();
  });

  const linked = new URLSearchParams(location.search);
  const at = Math.floor(Number(linked.get("at")));
  // Until its moment is on screen the link stays in the address, for other panels and a reload.
  let arriving = at > 0;
  if (arriving) {
    attempt(async () => {
      await table.log.loadAll();
      await replay.follow(at, linked.get("as"));
    });
  }

  // Closing a sheet goes back to the address from before it opened.
  addEventListener("popstate", () => updateAddress(table));
  addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || table.live || isForSomethingElse(event)) return;
    event.preventDefault();
    replay.jump(replay.seq + step);
  });

  return {
    order: 12,
    tools: () => table.live && table.view.table !== null && tool(_("Replay"), enter),
    promptButtons: () => table.ended && h("button.button", { onclick: enter }, _("Replay")),
    bar: () => !table.live && controls(replay),
    onView() {
      if (table.live) replay.autoplay = null;
      replay.settle();
      arriving &&= table.live;
      if (!arriving) updateAddress(table);
    },
  };
};
