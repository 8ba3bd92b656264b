// A tournament's results: the podium, the standings, a round's tables and the cross table.
import { h, icon } from "../dom.js";
import { gameOf } from "../games.js";
import { duration } from "../time-left.js";
import { _, language } from "../words.js";
import { entrantName, formatName, isOver, points, progress } from "./words.js";

/** @import { Entrant, Tournament, TournamentRound } from "../types/api.js" */
/** @import { Content } from "../types/dom.js" */

const PODIUM = 3;
const STATES = { in: "", withdrawn: _("Dropped out"), paused: _("Paused"), removed: _("Removed") };

/** @param {Tournament} tournament */
export function heading(tournament) {
  const { name, game, table_size: size, turn_seconds, starts_at, status, rated } = tournament;
  const facts = [
    gameOf(game).title,
    formatName(tournament),
    _("Tables of %(size)s", { size }),
    _("%(time)s a decision", { time: duration(turn_seconds) }),
    !rated && _("Friendly"),
  ];
  const when =
    starts_at &&
    new Date(starts_at).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return h(
    "header.event",
    null,
    h("h1", null, h("bdi", null, name)),
    h("p.muted", null, facts.filter(Boolean).join(" · ")),
    h(
      "p",
      { id: "progress", role: "status" },
      h("b", null, progress(tournament)),
      status === "open" && when && [" · ", _("Starts %(when)s", { when })],
    ),
  );
}

/** @param {Tournament} tournament */
export function podium(tournament) {
  if (tournament.status !== "finished") return null;
  const steps = tournament.standings
    .filter(({ place }, index) => place <= PODIUM && index < 2 * PODIUM)
    .map((row) =>
      h(
        "li",
        { key: row.entrant, "data-place": row.place },
        h("span", null, entrantName(tournament, row)),
        h("b.step", null, row.place === 1 && icon("star"), row.place),
      ),
    );
  return h("ol.podium", { "aria-label": _("The podium") }, steps);
}

/**
 * @param {Tournament} tournament
 * @param {(row: Entrant) => Content} [tools] Beside each name.
 */
export function standings(tournament, tools) {
  const hasBegun = tournament.round > 0;
  const rows = tournament.standings.map((row) =>
    h(
      "li",
      { key: row.entrant, "aria-current": row.entrant === tournament.you.entrant && "true" },
      hasBegun && h("span.place", null, row.place),
      h(
        "span.entrant",
        null,
        entrantName(tournament, row),
        row.state !== "in" && [" ", h("span.badge", null, STATES[row.state])],
      ),
      hasBegun && h("b.points", { title: _("Total") }, points(row.points)),
      tools?.(row),
    ),
  );
  return h("ol.ranking", { id: "standings" }, rows);
}

/** @param {Tournament} tournament */
const byId = ({ standings }) => new Map(standings.map((row) => [row.entrant, row]));

/**
 * @param {Tournament} tournament
 * @param {TournamentRound} round
 */
export function tables(tournament, round) {
  const rows = byId(tournament);
  /** @param {string} id */
  const name = (id) => entrantName(tournament, /** @type {Entrant} */ (rows.get(id)));
  const items = round.tables.map(({ match, entrants, points: won }, index) =>
    h(
      "li",
      { key: match ?? index },
      h(
        "a.pairing",
        { href: match && `/m/${match}` },
        h("small", null, _("Table %(number)s", { number: index + 1 })),
        h("small.action", null, match && (won || isOver(tournament) ? _("Replay") : _("Watch"))),
        entrants.map((id, seat) => [
          h("span", null, name(id)),
          h("b", null, won && points(won[seat])),
        ]),
      ),
    ),
  );
  const byes = round.byes.map((id) =>
    h("p.muted", null, _("%(who)s has a bye.", { who: name(id) })),
  );
  return [h("ul.pairings", null, items), byes];
}

/**
 * A row for each entrant. A round's cell has their points, and their rivals by row number.
 * @param {Tournament} tournament
 */
export function crossTable(tournament) {
  const { standings: rows, rounds } = tournament;
  const numbers = new Map(rows.map(({ entrant }, index) => [entrant, index + 1]));
  const cells = rounds.map(({ tables, byes, bye_points }) => {
    /** @type {Map<string, Content>} */
    const found = new Map(
      byes.map((id) => [id, [h("b", null, points(bye_points)), h("small", null, _("bye"))]]),
    );
    for (const { match, entrants, points: won } of tables) {
      for (const [seat, id] of entrants.entries()) {
        const rivals = entrants
          .filter((each) => each !== id)
          .map((each) => `#${numbers.get(each)}`);
        const score = h("b", null, won ? points(won[seat]) : "…");
        const href = match && `/m/${match}`;
        found.set(id, h("a", { href }, score, h("small", null, rivals.join(" "))));
      }
    }
    return found;
  });
  const headings = [
    _("Player"),
    ...rounds.map((_round, index) => _("R%(round)s", { round: index + 1 })),
    _("Total"),
    _("Rivals' points"),
    _("Beaten rivals' points"),
  ];
  const body = rows.map((row, index) =>
    h(
      "tr",
      { key: row.entrant },
      h("th", { scope: "row" }, `#${index + 1} `, entrantName(tournament, row)),
      cells.map((round) => h("td", null, round.get(row.entrant))),
      [row.points, row.buchholz, row.sonneborn_berger].map((value) => h("td", null, points(value))),
    ),
  );
  return h(
    "div.cross-table",
    { tabindex: 0, role: "region", "aria-label": _("Cross table") },
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h("tbody", null, body),
    ),
  );
}
