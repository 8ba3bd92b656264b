// In the waiting room: a challenge to answer, or how one's own challenges stand.
import { asProblem, get, post } from "../api.js";
import { challengeOffer } from "../challenge-offer.js";
import { h } from "../dom.js";
import { redraw } from "../draw.js";
import { handler } from "../handlers.js";
import { persistently } from "../loading.js";
import { marked } from "../seats.js";
import { hosting } from "../table/waiting-room.js";
import { timeLeft } from "../time-left.js";
import { _ } from "../words.js";

/** @import { Challenge, ChallengedSeat, View } from "../types/api.js" */
/** @import { MakePanel } from "../types/panel.js" */

/** @param {ChallengedSeat} challenged */
function sentence({ name, program, state }) {
  const who = h("bdi", null, marked(name ?? _("Anonymous"), program));
  if (state === "kept") return _("Waiting for %(who)s to answer.", { who });
  if (state === "declined") return _("%(who)s declined.", { who });
  if (state === "lapsed") return _("%(who)s did not answer in time.", { who });
  return _("The challenge to %(who)s was withdrawn.", { who });
}

/** @type {MakePanel} */
export const panel = (table) => {
  /** @type {Challenge | undefined} */
  let challenge;
  let seq = 0;

  /** @param {View} view */
  async function onView(view) {
    if (view.seq <= seq || view.table) return;
    seq = view.seq;
    /** @type {Challenge | undefined} */
    const read = await persistently(() => get(`/matches/${table.id}/challenge`)).catch((error) => {
      // The reader was challenged, and no longer is.
      asProblem(error);
      table.leave();
    });
    if (view.seq === seq) challenge = read;
    redraw();
  }

  /** @param {"join" | "decline"} route */
  async function answer(route) {
    seq = Infinity; // the page is about to go, so the entry that this makes is not looked into
    await table.feed
      .stopFor(() => post(`/matches/${table.id}/${route}`))
      .catch((error) => {
        seq = 0;
        throw error;
      });
    table.leave(route === "join" ? undefined : "/");
  }

  /** @param {ChallengedSeat} challenged */
  function standing(challenged) {
    const { seat, state } = challenged;
    if (table.ended && state === "kept") return null;
    const onclick = handler(() => table.request("POST", "withdraw", { seat }));
    const lapse = state === "kept" && challenge?.lapses_at;
    return h(
      "div.notice.offer.challenge",
      { key: seat },
      h("p", { role: "status" }, sentence(challenged)),
      lapse && timeLeft(lapse),
      lapse && hosting() && h("button.button.small", { onclick }, _("Withdraw")),
    );
  }

  function inRoom() {
    if (!challenge || !table.live) return null;
    const { seat, seats } = challenge;
    return [
      seat !== null && challengeOffer(table.view, challenge, answer),
      seats.filter((each) => each.seat !== seat).map(standing),
    ];
  }

  return { order: 10, onView, inRoom };
};
