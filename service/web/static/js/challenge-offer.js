// A challenge to the reader, as its table and the front page both show it.
import { h } from "./dom.js";
import { gameOf } from "./games.js";
import { handler } from "./handlers.js";
import { marked } from "./seats.js";
import { duration, timeLeft } from "./time-left.js";
import { _ } from "./words.js";

/** @import { Challenge, Summary } from "./types/api.js" */

/** @param {Summary} match */
function terms({ game, options, players, rated, turn_seconds }) {
  const clock = turn_seconds && _("%(time)s a decision", { time: duration(turn_seconds) });
  const seats = _("%(seats)s seats", { seats: players.length });
  const stakes = rated ? _("Rated") : _("Friendly");
  const points = Number(options.target_score);
  const length = points > 1 && _("%(points)s points to win", { points });
  const parts = [gameOf(game).title, seats, length, clock || _("No clock"), stakes];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {Summary} match
 * @param {Challenge} challenge
 * @param {(answer: "join" | "decline") => unknown} answer
 */
export function challengeOffer(match, { challenger, lapses_at }, answer) {
  const who = challenger
    ? h(
        "a.link",
        { href: `/p/${challenger.id}` },
        h("bdi", null, marked(challenger.name, challenger.program)),
      )
    : _("Anonymous");
  return h(
    "div.notice.offer.challenged",
    { key: match.id },
    h(
      "p",
      null,
      _("%(who)s challenges you.", { who }),
      h("br"),
      h("small.muted", null, terms(match)),
      " ",
      // Or a screen reader would read out every tick.
      lapses_at && h("span", { "aria-live": "off" }, timeLeft(lapses_at)),
    ),
    h(
      "div.buttons",
      null,
      h("button.button.small.primary", { onclick: handler(() => answer("join")) }, _("Accept")),
      h("button.button.small", { onclick: handler(() => answer("decline")) }, _("Decline")),
    ),
  );
}
