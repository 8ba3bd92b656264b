// The review of a round: who shed their artichokes, and how much of it was luck.
import { h } from "../../static/js/dom.js";
import { percent } from "../../static/js/numbers.js";
import { _, listed, ngettext } from "../../static/js/words.js";
import { named } from "./cards.js";

/** @import { ReviewParts, ReviewTools } from "../../static/js/types/board.js" */
/** @import { Artichokes, Chart } from "./types.js" */

/** A smaller chance would round to 0%. */
const TINY = 0.005;
/** A win on a smaller chance is called lucky. */
const LONG_SHOT = 1 / 3;

/** @param {number} chance */
function inWords(chance) {
  if (chance < TINY) return _("less than 1 in 100");
  return chance >= 1 - TINY ? _("more than 99 in 100") : percent(chance);
}

/**
 * @param {Chart["draws"][number]} draw
 * @param {ReviewTools} tools
 */
function win({ seat, chance }, tools) {
  const who = tools.who(seat);
  if (chance === 1) return _("%(who)s won with a draw that could not miss.", { who });
  const words = { who, chance: inWords(chance) };
  return chance < LONG_SHOT
    ? _("%(who)s won with a lucky draw: the chance of a clean hand was %(chance)s.", words)
    : _("%(who)s won with a clean hand. The chance of that was %(chance)s.", words);
}

/** @param {number} shed */
function ownTurns(shed) {
  if (shed === 0) return _("Got rid of no artichokes.");
  return shed > 0
    ? ngettext("Got rid of %(count)s artichoke.", "Got rid of %(count)s artichokes.", shed)
    : ngettext("Picked up %(count)s artichoke.", "Picked up %(count)s artichokes.", -shed);
}

/** @param {number} shed */
function rivalsTurns(shed) {
  if (shed === 0) return null;
  return shed > 0
    ? _("Rivals took %(count)s off their hands.", { count: shed })
    : _("Rivals handed them %(count)s.", { count: -shed });
}

/** @param {number} luck In artichokes. */
function gambles(luck) {
  const count = Math.round(Math.abs(luck));
  if (count === 0) return null;
  return luck > 0
    ? ngettext(
        "Lucky with potatoes or beets, by about %(count)s artichoke.",
        "Lucky with potatoes or beets, by about %(count)s artichokes.",
        count,
      )
    : ngettext(
        "Unlucky with potatoes or beets, by about %(count)s artichoke.",
        "Unlucky with potatoes or beets, by about %(count)s artichokes.",
        count,
      );
}

/**
 * @param {Chart["draws"]} draws One seat's.
 * @param {ReviewTools} tools
 */
function nearestMiss(draws, { link }) {
  const [best] = draws
    .filter(({ clean }) => !clean)
    .sort((one, other) => other.chance - one.chance);
  if (!best || best.chance < TINY)
    return !draws.some(({ clean }) => clean) && _("Never came close to a clean hand.");
  return _("Their nearest miss was a chance of %(chance)s: %(move)s", {
    chance: inWords(best.chance),
    move: link(best.seq, best.seat),
  });
}

/**
 * @param {Chart} chart
 * @param {number} seat
 * @param {ReviewTools} tools
 */
function story({ draws, seats }, seat, tools) {
  const { play, luck, rivals } = seats[seat];
  const lines = [
    ownTurns(Math.round(play + luck)),
    rivalsTurns(rivals),
    gambles(luck),
    nearestMiss(
      draws.filter((draw) => draw.seat === seat),
      tools,
    ),
  ];
  return h(
    "li",
    null,
    h("p", null, tools.who(seat)),
    lines.map((line) => line && h("p", null, line)),
  );
}

/** @type {ReviewParts<Artichokes>} */
export const review = {
  gained: (gain) =>
    _("The bot thinks its move adds %(gain)s to the chance of winning the round.", { gain }),

  describe(action, { who }) {
    switch (action.type) {
      case "harvest":
        return [_("Harvest"), " ", named(action.card)];
      case "peas":
        return _("Keep %(card)s, and give the other to %(who)s", {
          card: named(action.keep),
          who: who(action.target),
        });
      case "leek":
        return action.take ? _("Take it") : _("Discard it");
      case "pass_cards":
        return _("Pass %(cards)s", { cards: listed(action.cards.map(named)) });
      case "end_turn":
        return _("End turn");
      case "play": {
        const { card, pick, target } = action;
        return [
          _("Play"),
          " ",
          named(card),
          pick && [" → ", named(pick)],
          target !== undefined && [" → ", who(target)],
        ];
      }
    }
  },

  sections(chart, opinions, tools) {
    const { artichokes, draws } = chart;
    const owned = tools.seats.map((seat) =>
      artichokes.map(({ seq, values }) => ({ seq, value: values[seat] })),
    );
    const chances = tools.seats.map((seat) =>
      draws.filter((draw) => draw.seat === seat).map(({ seq, chance }) => ({ seq, value: chance })),
    );
    const top = 2 * Math.ceil(Math.max(10, ...artichokes.flatMap(({ values }) => values)) / 2);
    const won = draws.find((draw) => draw.clean);
    return [
      tools.chart(_("Artichokes left"), { lines: owned, ticks: [0, top / 2, top], steps: true }),
      tools.chart(_("Chance of a clean draw"), {
        lines: chances,
        ticks: [0, 0.5, 1],
        format: percent,
      }),
      won && h("p", null, win(won, tools)),
      h("h2", null, _("How it went for each player")),
      h(
        "ol.stories",
        null,
        tools.seats.map((seat) => story(chart, seat, tools)),
      ),
      opinions,
    ];
  },
};
