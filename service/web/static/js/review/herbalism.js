// A round of Herbalism: who was how near the cure, and what each question taught.
import { h } from "../dom.js";
import { decimal, percent } from "../figures.js";
import { TESTS, named, namedPair } from "../games/herbalism-cards.js";
import { _ } from "../words.js";

export const gained = (gain) => _("Chance of winning the match: +%(gain)s", { gain });

export function describe({ type, pair, target, give, colour }, { who }) {
  const verbs = { cure: _("Cure"), answer: _("Answer"), follow: _("Follow"), pass: _("Pass"), give: _("Hand over"), predict: _("Predict") };
  return [
    verbs[type] ?? TESTS[type].name, " ",
    pair && namedPair(pair),
    colour && named(colour),
    target !== undefined && [" → ", who(target)],
    give && _(", giving %(card)s", { card: named(give) }),
  ];
}

function certainty({ certain_at: seq, answered_at: answered }, seat, { who, link, moveNumber }) {
  if (seq === null) return _("%(who)s could never be certain.", { who: who(seat) });
  const params = { who: who(seat), move: link(seq, seat, moveNumber(seq)) };
  return answered !== null && answered <= seq
    ? _("%(who)s could be certain only once out: %(move)s", params)
    : _("%(who)s could have been certain: %(move)s", params);
}

function question({ seq, seat, action, bits }, most, tools) {
  const overheard = Math.max(...bits.filter((each, other) => other !== seat));
  const taught = (label, value) => [h("dt", null, label), h("dd", null, h("meter", { value, max: most, "aria-hidden": "true" }), decimal(value, 2))];
  return h("li", null,
    h("p", null, tools.who(seat), tools.link(seq, seat, tools.moveNumber(seq))),
    h("p", null, describe(action, tools)),
    h("dl.taught", null, taught(_("The asker"), bits[seat]), taught(_("A rival, at most"), overheard)));
}

export function sections({ cure, odds, seats, questions }, opinions, tools) {
  const lines = tools.seats.map((seat) => odds.map(({ seq, values }) => [seq, values[seat]]));
  const most = Math.max(1, ...questions.flatMap(({ bits }) => bits));
  return [
    tools.chart(_("Odds on the true cure"), { lines, ticks: [0, 0.5, 1], format: percent, steps: true }),
    h("p", null, _("The cure was %(pair)s.", { pair: namedPair(cure) })),
    seats.some((each) => each.certain_at !== null)
      ? h("ul", null, seats.map((each, seat) => h("li", null, certainty(each, seat, tools))))
      : h("p", null, _("Nobody could ever be certain.")),
    opinions,
    questions.length > 0 && [
      h("h2", null, _("What each question taught")),
      h("p.muted", null, _("In bits: 1 bit halves the field of cures.")),
      h("ol.questions", null, questions.map((each) => question(each, most, tools))),
    ],
  ];
}
