// The tab at a puzzle's table: the task and its clues, and after the try the solution.
import { get } from "../api.js";
import { findAll, h } from "../dom.js";
import { redraw } from "../draw.js";
import { handler } from "../handlers.js";
import { loadStyles, persistently } from "../loading.js";
import { startMatch } from "../new-match.js";
import { linkFor, share } from "../share.js";
import { thisBrowser, thisTab } from "../storage.js";
import { sentences, voiceAt } from "../table/sentences.js";
import { hasEnded } from "../table/table.js";
import { _, dayName, ngettext, siteName } from "../words.js";

/** @import { Table } from "../table/table.js" */
/** @import { Puzzle } from "../types/api.js" */
/** @import { PuzzleTools } from "../types/learning.js" */
/** @import { MakePanel } from "../types/panel.js" */

const LEVELS = 7;

/** @param {Puzzle} puzzle */
const stars = ({ level }) => "★".repeat(level) + "☆".repeat(LEVELS - level);

/** @param {Puzzle} puzzle */
const streakWords = ({ streak }) =>
  streak > 0 && ngettext("Streak: %(count)s day", "Streak: %(count)s days", streak);

/** @param {Puzzle} puzzle */
function verdict({ solved, counts }) {
  if (!solved) return _("Not solved");
  return counts ? _("Solved") : _("Solved, but not at the first try");
}

/**
 * It holds no card and no move.
 * @param {Table} table
 * @param {Puzzle} puzzle
 */
function resultToPaste({ game }, puzzle) {
  const title = `${siteName} · ${game.title} · ${dayName(puzzle.day)}`;
  const result = `${puzzle.solved ? "✅" : "❌"} ${verdict(puzzle)} ${stars(puzzle)}`;
  return {
    text: [title, result, streakWords(puzzle)].filter(Boolean).join("\n"),
    url: linkFor(`/puzzles/${game.id}/${puzzle.day}`),
  };
}

/**
 * @param {Table} table
 * @param {Puzzle} puzzle
 * @returns {PuzzleTools}
 */
function toolsFor(table, puzzle) {
  const key = `puzzle-marks:${table.id}`;
  const marked = new Set(thisBrowser.get(key).split(" "));
  return {
    seat: table.seat ?? 0,
    who: voiceAt(table).who,
    past: table.log.entries.filter(({ seq }) => seq <= puzzle.seq),
    sentences: (entry) => sentences(entry, table).map((line) => [line, " "]),
    isMarked: (name) => marked.has(name),
    toggle(name) {
      if (!marked.delete(name)) marked.add(name);
      thisBrowser.set(key, [...marked].join(" "));
      redraw();
    },
  };
}

/**
 * @param {Table} table
 * @param {Puzzle} puzzle
 */
function result(table, puzzle) {
  const { game, log, seat } = table;
  const message = resultToPaste(table, puzzle);
  const again = handler(() => startMatch({ day: puzzle.day }, `/puzzles/${game.id}`));
  const wrong = puzzle.mistake && log.at(puzzle.mistake);
  const wonOnTheCards = log.entries.some(({ events }) =>
    events.some((event) => "winner" in event && event.winner === seat),
  );
  return [
    h("h2.verdict", { "data-solved": puzzle.solved }, verdict(puzzle)),
    h("p.muted", null, streakWords(puzzle)),
    !puzzle.solved &&
      wonOnTheCards &&
      h("p", null, _("Luck won you the round, but there was a better way.")),
    puzzle.solved &&
      !wonOnTheCards &&
      h("p", null, _("You gave yourself the best chance, and luck let you down.")),
    wrong && h("p", null, _("Where it went wrong: %(move)s", { move: sentences(wrong, table)[0] })),
    h(
      "div.buttons",
      null,
      h("button.button.primary", { onclick: () => share(message) }, _("Share my result")),
      !puzzle.solved && h("button.button", { onclick: again }, _("Try again")),
      h("a.button", { href: `/puzzles/${game.id}/${puzzle.day}` }, _("More puzzles")),
    ),
  ];
}

/** @type {MakePanel} */
export const panel = async (table) => {
  if (!table.board.loadPuzzle) return;
  /** @type {() => Promise<Puzzle>} */
  const fetchPuzzle = () => persistently(() => get(`/matches/${table.id}/puzzle`));
  let [puzzle, parts] = await Promise.all([
    fetchPuzzle(),
    table.board.loadPuzzle(),
    persistently(() => table.log.loadAll()),
  ]);
  await loadStyles("static/css/learning.css");
  const tools = toolsFor(table, puzzle);
  const { title, text } = parts.task(puzzle.clues);
  let opened = "";
  const open = () => table.tabs.choose("puzzle");

  const draw = () =>
    h(
      "div.puzzle",
      null,
      h(
        "p.muted",
        null,
        _("Puzzle of %(day)s", { day: dayName(puzzle.day) }),
        " ",
        h(
          "span.stars",
          { role: "img", "aria-label": _("Level %(level)s of 7", { level: puzzle.level }) },
          stars(puzzle),
        ),
      ),
      puzzle.solution
        ? [
            result(table, puzzle),
            h("h2", null, _("The solution")),
            parts.solution(puzzle.solution, tools),
          ]
        : [h("h2", null, title), h("p", null, text), parts.clues(puzzle, tools)],
    );

  /** The tab opens by itself twice: with the task, and with the result. */
  async function onView() {
    if (table.live && hasEnded(table.view) && !puzzle.solution) puzzle = await fetchPuzzle();
    const key = `puzzle:${table.id}:${puzzle.solved}`;
    if (thisTab.get(key) || key === opened) return redraw();
    thisTab.set(key, 1);
    opened = key;
    open();
    findAll("#puzzle-panel")[0]?.scrollTo(0, 0);
  }

  return {
    order: 1,
    tab: { id: "puzzle", icon: "bulb", title: () => _("Puzzle"), draw },
    guide: () => ({ allows: parts.allows ?? (() => true), line: title }),
    promptButtons: () =>
      table.ended && h("button.button.primary", { onclick: open }, _("The solution")),
    onView,
  };
};
