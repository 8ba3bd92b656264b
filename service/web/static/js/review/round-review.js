// The review of one round that has ended. Every moment in it is a link into the replay.
import { asProblem, get } from "../api.js";
import { h } from "../dom.js";
import { redraw } from "../draw.js";
import { attempt } from "../handlers.js";
import { offerFork } from "../learning/fork-dialog.js";
import { percent } from "../numbers.js";
import { eventOf } from "../table/log.js";
import { sleep } from "../timing.js";
import { _ } from "../words.js";
import { reviewTools } from "./tools.js";

/** @import { Table } from "../table/table.js" */
/** @import { Review } from "../types/api.js" */
/** @import { ReviewParts, ReviewTools } from "../types/board.js" */

const POLL_MS = 500;

export class RoundReview {
  #table;
  #parts;
  /** 0 until a round has ended. */
  #round = 0;
  /** @type {Review | undefined} */
  #review;
  #trouble = "";
  /** Counts the calls of `#load`, so that a slow one gives way to a later one. */
  #loads = 0;

  /**
   * @param {Table} table
   * @param {ReviewParts} parts
   */
  constructor(table, parts) {
    this.#table = table;
    this.#parts = parts;
  }

  get #endedRounds() {
    return this.#table.log.entries.filter((entry) => eventOf(entry, "tallied")).length;
  }

  /** Show the round on screen, or the last that has ended. */
  open() {
    return attempt(async () => {
      await this.#table.log.loadAll();
      await this.#load(Math.min(this.#table.view.round, this.#endedRounds));
    });
  }

  /** Call when another view is shown. */
  async followReplay() {
    const { live, view } = this.#table;
    const inAnotherRound = !live && view.round !== this.#round && view.round <= this.#endedRounds;
    if (inAnotherRound || (!this.#round && this.#endedRounds)) await this.open();
  }

  draw() {
    if (!this.#round)
      return h("p.muted", null, _("Only a round that was played to its end has a review."));
    return h(
      "div.review",
      null,
      this.#endedRounds > 1 && this.#roundMenu(),
      this.#status(),
      this.#review && this.#sections(this.#review),
    );
  }

  /**
   * The server judges the moves in the background, so this asks until it is done.
   * @param {number} round
   */
  async #load(round) {
    const { id, tabs } = this.#table;
    const load = ++this.#loads;
    if (round !== this.#round) this.#review = undefined;
    this.#round = round;
    this.#trouble = "";
    redraw();
    while (round && !this.#review?.ready && load === this.#loads && tabs.open === "review") {
      try {
        /** @type {Review} */
        const review = await get(`/matches/${id}/rounds/${round}/review`);
        if (load === this.#loads) this.#review = review;
      } catch (error) {
        if (load === this.#loads) this.#trouble = asProblem(error).message;
        return;
      } finally {
        redraw();
      }
      await sleep(POLL_MS);
    }
  }

  #roundMenu() {
    const rounds = Array.from({ length: this.#endedRounds }, (_unused, index) => index + 1);
    return h(
      "select",
      {
        "aria-label": _("The round to review"),
        value: this.#round,
        onchange: ({ target }) => this.#load(Number(target.value)),
      },
      rounds.map((round) => h("option", { value: round }, _("Round %(round)s", { round }))),
    );
  }

  #status() {
    if (this.#trouble) {
      const again = h(
        "button.button.small",
        { onclick: () => this.#load(this.#round) },
        _("Try again"),
      );
      return h("p", { role: "alert" }, this.#trouble, " ", again);
    }
    const { ready, moves, done } = this.#review ?? {};
    return (
      !ready &&
      h(
        "label.field",
        null,
        _("Going over the moves…"),
        h("progress", moves ? { max: moves, value: done } : null),
      )
    );
  }

  /** @param {Review} review */
  #sections(review) {
    const { chart, first, last, ready } = review;
    if (!chart || first === null || last === null) return null;
    const tools = reviewTools(this.#table, first, last);
    return this.#parts.sections(chart, ready && this.#secondOpinions(review, tools), tools);
  }

  /**
   * @param {Review} review
   * @param {ReviewTools} tools
   */
  #secondOpinions({ decisions }, tools) {
    const [table, parts] = [this.#table, this.#parts];
    const items = decisions.map(({ seq, seat, action, better, gain }) =>
      h(
        "li",
        { key: seq },
        h("p", null, tools.who(seat), tools.link(seq, seat, { before: true })),
        h(
          "dl",
          null,
          h("dt", null, _("Chose")),
          h("dd", null, parts.describe(action, tools)),
          h("dt", null, _("Hard bot")),
          h("dd", null, parts.describe(better, tools)),
        ),
        h("small.muted", null, parts.gained(percent(gain))),
        table.game.features.includes("forks") &&
          h(
            "button.button.small",
            { onclick: () => offerFork(table, seq - 1, seat) },
            _("Play on from here"),
          ),
      ),
    );
    return [
      h("h2", null, _("What the hard bot would have done")),
      h(
        "p.muted",
        null,
        items.length
          ? _("It saw only what the player saw. This is its opinion, and it can be wrong.")
          : _("It would have played much the same."),
      ),
      h("ol.opinions", null, items),
    ];
  }
}
