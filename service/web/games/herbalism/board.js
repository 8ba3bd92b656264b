// Herbalism on the table: which touches make which action, and what is said of them.
import { h } from "../../static/js/dom.js";
import { loadScript, loadStyles } from "../../static/js/loading.js";
import { shortName } from "../../static/js/seats.js";
import { GO } from "../../static/js/table/move.js";
import { eachSeat, pileOf } from "../../static/js/table/piles.js";
import { _ } from "../../static/js/words.js";
import { card, colourName, help, helpList, namedPair, pairName, TESTS } from "./cards.js";
import { layout } from "./layout.js";
import { ending, stakes, tell } from "./sentences.js";

/** @import { View } from "../../static/js/types/api.js" */
/** @import { Board, Button } from "../../static/js/types/board.js" */
/** @import { Action, Herbalism, Table } from "./types.js" */

const CURE_SIZE = 2;

const NO_POINTS = _("A playoff: points stay as they are, and the right answer wins the match.");

/** @param {Table} table */
const isPlayoff = ({ playoff }) => playoff.length > 0;

/**
 * @param {Table} table
 * @returns {Record<string, Button>}
 */
function claims(table) {
  const [answer, follow] = isPlayoff(table)
    ? [_("Wins the match if right"), _("Wins nothing in a playoff")]
    : [_("+3 if right"), _("+1 if right, −1 if wrong")];
  return {
    cure: { label: _("Cure"), detail: _("Name it as the answer") },
    answer: { primary: true, label: _("Answer"), detail: answer },
    follow: { primary: true, label: _("Follow"), detail: follow },
  };
}

/**
 * The whole test, said back before its last touch.
 * @param {Extract<Action, { target: number }>} test
 * @param {View} view
 */
function lastQuestion({ type, pair, target, give }, view) {
  const words = { test: TESTS[type].name, pair: pairName(pair), who: shortName(view, target) };
  return give
    ? _("%(test)s: test %(who)s on %(pair)s, giving %(colour)s?", {
        ...words,
        colour: colourName(give),
      })
    : _("%(test)s: test %(who)s on %(pair)s?", words);
}

/** @type {Board<Herbalism>} */
export const board = {
  card,
  help,
  helpList,
  layout,
  tell,
  ending,
  stakes,

  piles: (table) => ({
    cure: pileOf(table.cure, CURE_SIZE),
    ...eachSeat("hand", table.hands, table.hand_sizes),
  }),

  touches(action) {
    switch (action.type) {
      case "pass":
        return [["pass"]];
      case "give":
        return [[`hand/${action.colour}`, GO]];
      case "predict":
        return [[`predict/${action.colour}`, GO]];
      case "cure":
      case "answer":
      case "follow":
        return [[`pair/${action.pair}`, `do/${action.type}`]];
      default: {
        const gift = action.give ? [`hand/${action.give}`] : [];
        return [[`pair/${action.pair}`, `do/${action.type}`, ...gift, `seat/${action.target}`, GO]];
      }
    }
  },

  wanted({ view, touched, next, actions }) {
    const { step, turn } = view.table;
    const who = shortName(view, turn);
    if (step === "give") return _("Choose a colour to hand to %(who)s", { who });
    if (step === "predict") return _("Predict a colour of the cure, or pass");
    if (step === "call") return _("%(who)s called a cure: answer, follow or pass", { who });
    if (next[0]?.startsWith("hand/")) return _("Choose a card to give");
    if (next[0]?.startsWith("seat/")) return _("Choose whom to test");
    if (next.includes(GO) && "target" in actions[0]) return lastQuestion(actions[0], view);
    if (touched.length) return _("What will you do with this pair?");
    return actions.every(({ type }) => type === "cure")
      ? _("You must cure: choose a pair")
      : _("Choose a pair to test or cure");
  },

  hint({ view }) {
    const { step, test } = view.table;
    if (isPlayoff(view.table) && step !== "give") return NO_POINTS;
    if (step === "predict") return _("A right prediction gains 1 point, and a wrong one loses 1.");
    if (step === "call") return _("Touch a free pair to answer, or an answered pair to follow it.");
    if (step !== "give")
      return _("Two cards are hidden as the cure. Test your rivals to learn which.");
    return test?.type === "brew"
      ? _("You hand over exactly two cards of it.")
      : _("You hand over all your cards of it.");
  },

  button(key, { view, touched, actions: [action] }) {
    const [kind, type] = key.split("/");
    if (kind === "pass") return { label: _("Pass") };
    if (kind === GO) {
      if ("target" in action) return { primary: true, label: _("Make the test") };
      return { primary: true, label: action.type === "give" ? _("Hand over") : _("Predict") };
    }
    if (kind !== "do") return;
    if (!(type in TESTS)) return claims(view.table)[type];
    const { name, brief, onPair, onSame } = TESTS[type];
    return {
      label: name,
      detail: brief,
      note: { title: name, text: touched[0] === "pair/same" ? onSame : onPair },
    };
  },

  limit(key, { seat, table }) {
    if (table.step !== "turn" || seat === null || key !== `pair/${table.markers[seat]}`) return;
    return _("You cannot test this pair twice running: your marker must move.");
  },

  confirmation(action, { table, origin }) {
    if (action.type !== "cure" && action.type !== "answer") return;
    const pair = namedPair(action.pair);
    const title = _("Is the cure %(pair)s?", { pair: pairName(action.pair) });
    if (origin?.kind === "puzzle")
      return { title, text: _("Only your first try counts."), yes: _("Cure") };
    return {
      title,
      text: isPlayoff(table)
        ? _(
            "If it is %(pair)s, you win the match. If not, you are out of this round. Points stay as they are.",
            { pair },
          )
        : _(
            "If it is %(pair)s, you win the round and 3 points. If not, you are out of this round.",
            { pair },
          ),
      yes: action.type === "cure" ? _("Cure") : _("Answer"),
    };
  },

  // A test is all of a turn, and there is much to work out from it.
  beats: ({ type }) => (type in TESTS ? 3 : 2),

  reveal: ({ cure }) => (cure ? { caption: _("The cure"), cards: cure } : undefined),

  reason(point) {
    const colour = point.colour ? colourName(point.colour) : "";
    /** @type {Record<string, string>} */
    const reasons = {
      right_answer: _("Found the cure"),
      followed_right: _("Followed the right answer"),
      followed_wrong: _("Followed a wrong answer"),
      predicted_right: _("Predicted %(colour)s, rightly", { colour }),
      predicted_wrong: _("Predicted %(colour)s, wrongly", { colour }),
      never_below_zero: _("A score never goes below 0"),
    };
    return reasons[point.reason];
  },

  remark: ({ events }) =>
    events.some(({ type }) => type === "playoff_began") &&
    h("p", null, _("The leaders are tied, so they play one more round."), " ", NO_POINTS),

  notebook: {
    isOn: (options) => options.notebook,
    async loadTab() {
      /** @type {Promise<typeof import("./notebook.js")>} */
      const tab = loadScript("games/herbalism/notebook.js");
      await loadStyles("games/herbalism/notebook.css");
      return tab;
    },
  },

  async loadReview() {
    /** @type {typeof import("./review.js")} */
    const { review } = await loadScript("games/herbalism/review.js");
    return review;
  },

  loadLesson: () => loadScript("games/herbalism/lesson.js"),

  loadPuzzle: () => loadScript("games/herbalism/puzzle.js"),
};
