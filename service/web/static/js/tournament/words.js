// How a tournament, its entrants and their points are named.
import { h } from "../dom.js";
import { gameOf } from "../games.js";
import { marked } from "../seats.js";
import { _, language, ngettext } from "../words.js";

/** @import { Entrant, Tournament, TournamentSummary } from "../types/api.js" */

const POINTS = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });

/** @param {number} value */
export const points = (value) => POINTS.format(value);

/** @param {TournamentSummary} tournament */
export const isOver = ({ status }) => status === "finished" || status === "abandoned";

/** @param {TournamentSummary} tournament */
export const formatName = ({ format }) => (format === "swiss" ? _("Swiss") : _("League"));

/** @param {TournamentSummary} tournament */
export function progress({ status, round, planned_rounds: rounds, entrants }) {
  if (status === "open") return ngettext("%(count)s entrant", "%(count)s entrants", entrants);
  if (status === "finished") return _("Finished");
  if (status === "abandoned") return _("Called off");
  if (!round) return _("Pairing…");
  return rounds
    ? _("Round %(round)s of %(rounds)s", { round, rounds })
    : _("Round no. %(round)s", { round });
}

/**
 * @param {Tournament} tournament
 * @param {Entrant} entrant
 */
export function plainName({ game }, { entrant, bot, name, program, number }) {
  if (!bot) return marked(name ?? _("Anonymous"), program, number);
  const title = gameOf(game).bots.find(({ level }) => level === bot)?.title ?? bot;
  return `${title} ${entrant.replace("bot-", "")}`;
}

/**
 * @param {Tournament} tournament
 * @param {Entrant} entrant
 */
export const entrantName = (tournament, entrant) => h("bdi", null, plainName(tournament, entrant));
