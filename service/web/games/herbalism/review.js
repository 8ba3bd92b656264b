// The review of a round: who was how near the cure, and what each question taught.
import { h } from "../../static/js/dom.js";
import { percent } from "../../static/js/numbers.js";
import { _ } from "../../static/js/words.js";
import { named, namedPair, TESTS } from "./cards.js";

/** @import { ReviewParts, ReviewTools } from "../../static/js/types/board.js" */
/** @import { Content } from "../../static/js/types/dom.js" */
/** @import { Chart, Herbalism } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const VERBS = {
  cure: _("Cure"),
  answer: _("Answer"),
  follow: _("Follow"),
  pass: _("Pass"),
  give: _("Hand over"),
  predict: _("Predict"),
};

/** @type {ReviewParts<Herbalism>["describe"]} */
const describe = (action, { who }) => [
  VERBS[action.type] ?? TESTS[action.type].name,
  " ",
  "pair" in action && namedPair(action.pair),
  "colour" in action && named(action.colour),
  "target" in action && [
    " → ",
    who(action.target),
    action.give && _(", giving %(card)s", { card: named(action.give) }),
  ],
];

/**
 * @param {Chart["seats"][number]} moments
 * @param {number} seat
 * @param {ReviewTools} tools
 */
function certainty({ certain_at, answered_at }, seat, tools) {
  const who = tools.who(seat);
  if (certain_at === null) return _("%(who)s never had enough clues to be sure.", { who });
  const move = tools.link(certain_at, seat);
  return answered_at !== null && answered_at <= certain_at
    ? _("%(who)s had enough clues only when it was too late to answer: %(move)s", { who, move })
    : _("%(who)s had enough clues to be sure: %(move)s", { who, move });
}

/** @param {number} bits 1 is like ruling out half of the cures, and 0.4 a quarter. */
function amount(bits) {
  if (bits >= 1) return _("a lot");
  if (bits >= 0.4) return _("a fair bit");
  return bits > 0 ? _("a little") : _("nothing");
}

/**
 * @param {Chart["questions"][number]} question
 * @param {number} mostBits The full length of a bar.
 * @param {ReviewTools} tools
 */
function question({ seq, seat, action, bits }, mostBits, tools) {
  const overheard = Math.max(...bits.filter((_bits, other) => other !== seat));
  /** @type {(label: string, value: number) => Content} */
  const taught = (label, value) => [
    h("dt", null, label),
    h("dd", null, h("meter", { value, max: mostBits, "aria-hidden": "true" }), amount(value)),
  ];
  return h(
    "li",
    null,
    h("p", null, tools.who(seat), tools.link(seq, seat)),
    h("p", null, describe(action, tools)),
    h(
      "dl.taught",
      null,
      taught(_("The asker learned"), bits[seat]),
      taught(_("Others learned at most"), overheard),
    ),
  );
}

/** @type {ReviewParts<Herbalism>} */
export const review = {
  describe,

  gained: (gain) =>
    _("The bot thinks its move adds %(gain)s to the chance of winning the match.", { gain }),

  sections({ cure, odds, seats, questions }, opinions, tools) {
    const lines = tools.seats.map((seat) =>
      odds.map(({ seq, values }) => ({ seq, value: values[seat] })),
    );
    const mostBits = Math.max(1, ...questions.flatMap(({ bits }) => bits));
    return [
      tools.chart(_("How likely the real cure looked to each player"), {
        lines,
        ticks: [0, 0.5, 1],
        format: percent,
        steps: true,
      }),
      h("p", null, _("The cure was %(pair)s.", { pair: namedPair(cure) })),
      seats.some((each) => each.certain_at !== null)
        ? h(
            "ul",
            null,
            seats.map((each, seat) => h("li", null, certainty(each, seat, tools))),
          )
        : h("p", null, _("Nobody had enough clues to be sure.")),
      opinions,
      questions.length > 0 && [
        h("h2", null, _("What each test told about the cure")),
        h(
          "p.muted",
          null,
          _("Learning a lot is like ruling out half of the possible cures, or more."),
        ),
        h(
          "ol.questions",
          null,
          questions.map((each) => question(each, mostBits, tools)),
        ),
      ],
    ];
  },
};
