// A match as one row of a list.
import { art, h } from "./dom.js";
import { gameOf } from "./games.js";
import { firstSeats, isDraw, resultWords, verdict } from "./places.js";
import { seatName } from "./seats.js";
import { _, dayName, language, listed } from "./words.js";

/** @import { Summary } from "./types/api.js" */
/** @import { Content } from "./types/dom.js" */

const DAY = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

/**
 * How far a match has got; or when it ended, and how this seat did.
 * @param {Summary} match
 * @param {number | null} [seat]
 */
export function statusBadges(match, seat = null) {
  const { players, places, round, status, updated_at } = match;
  const challenge = challengeBadge(match);
  if (status === "open") {
    const taken = players.filter((player) => player.taken).length;
    const text = _("%(taken)s of %(seats)s seated", { taken, seats: players.length });
    return [challenge, h("span.badge", null, text)];
  }
  if (status === "playing") return h("span.badge", null, _("Round %(round)s", { round }));
  const day = h("time.muted.day", { datetime: updated_at }, DAY.format(new Date(updated_at)));
  if (!places) return [day, challenge ?? h("span.badge", null, _("Abandoned"))];
  if (isDraw(places)) return [day, h("span.badge", null, resultWords(places, 0))];
  if (seat === null) return day;
  const words = match.origin?.kind === "puzzle" ? verdict(match) : resultWords(places, seat);
  return [day, h("span.badge", { "data-placed": places[seat] }, words)];
}

/**
 * What has come of a table's challenges: a refusal first, since that asks for something to be done.
 * @param {Summary} match
 */
function challengeBadge({ players, status }) {
  const states = players.map(({ challenge }) => challenge);
  if (states.includes("declined")) return h("span.badge", null, _("Challenge declined"));
  if (states.includes("lapsed")) return h("span.badge", null, _("Challenge lapsed"));
  const waiting = status === "open" && states.includes("kept");
  return waiting ? h("span.badge", null, _("Awaiting an answer")) : null;
}

/**
 * Ratings are among people, so with one person or none there is nothing to say.
 * @param {Summary} match
 */
function unratedBadge({ rated, players, from_position, origin }) {
  if (rated || players.filter(({ bot }) => !bot).length < 2) return null;
  return h("span.badge.unrated", null, from_position || origin ? _("Unrated") : _("Friendly"));
}

/** @param {Summary} match */
function soloTitle({ origin }) {
  if (origin?.kind === "lesson") return _("Lesson");
  if (origin?.day) return _("Puzzle of %(day)s", { day: dayName(origin.day) });
}

/**
 * @param {Summary} match
 * @param {Content} badges
 * @param {boolean} [tellsOwnResult] If the badges do not, the row says who won.
 */
export function matchRow(match, badges, tellsOwnResult = false) {
  const game = gameOf(match.game);
  /** @param {number[]} seats */
  const names = (seats) => listed(seats.map((seat) => h("bdi", null, seatName(match, seat))));
  const taken = [...match.players.keys()].filter((seat) => match.players[seat].taken);
  const { places } = match;
  const winners = places && !isDraw(places) && !tellsOwnResult && names(firstSeats(places));
  return h(
    "li",
    { key: match.id },
    h(
      "a.match-row",
      { href: `/m/${match.id}` },
      h("span.felt", { "data-game": game.id }, art(game.emblem ?? "seedling")),
      h(
        "span.who",
        null,
        h("b", null, game.title),
        h("small", null, soloTitle(match) ?? names(taken)),
        winners && h("small.winners", null, _("Won by %(who)s", { who: winners })),
      ),
      h("span.badges", null, unratedBadge(match), badges),
    ),
  );
}
