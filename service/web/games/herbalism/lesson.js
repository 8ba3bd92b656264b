// The words of the lesson in bots/herbalism/lesson.py.
import { _ } from "../../static/js/words.js";
import { named } from "./cards.js";

/** @import { Lesson } from "../../static/js/types/learning.js" */
/** @import { Herbalism } from "./types.js" */

const NO_RED = _("You hold both reds, so there is none left for the cure.");
const NO_YELLOW = _("You hold all three yellows, so there is none left for the cure.");

/** @type {Lesson<Herbalism>["steps"]} */
export const steps = [
  {
    before: [
      {
        title: _("Two cards lie face down: the cure"),
        text: _("Be the first to name their two colours, and you win the round."),
        place: "cure",
      },
      {
        title: _("2 red, 3 yellow, 4 green, 5 blue"),
        text: _("Those are all 14 cards. The dots on a card say how many share its colour."),
        place: "hand",
      },
      {
        title: _("Which colour cannot be in the cure?"),
        text: _("A card in someone's hand is not in the cure. Look at your hand."),
        place: "hand",
        answers: [
          { label: named("red") },
          { label: named("yellow"), wrong: _("There are three yellows, and you see only one.") },
          { label: named("green"), wrong: _("There are four greens, and you see none.") },
          { label: named("blue"), wrong: _("There are five blues, and you see only one.") },
        ],
      },
    ],
    title: _("Right, no red. Now look for the yellows"),
    text: _(
      "Test Fox: touch Yellow + Green, then Appeal. Fox must hand over all its yellows, or all its greens.",
    ),
    action: { type: "appeal", pair: "yellow-green", target: 1 },
    wrong: Object.fromEntries(
      ["red-yellow", "red-green", "red-blue"].map((pair) => [
        `pair/${pair}`,
        _("You know where the reds are, so half of that question is wasted."),
      ]),
    ),
    otherwise: _("That could work too. For now, ask Fox about Yellow + Green."),
  },
  {
    before: [
      {
        title: _("Fox handed you two yellows. What is left?"),
        text: _("Which colours can still be in the cure? Count your hand again."),
        place: "hand",
        answers: [
          { label: _("Yellow or blue"), wrong: NO_YELLOW },
          { label: _("Green or blue") },
          { label: _("Only blue"), wrong: _("You have not seen a single green yet.") },
        ],
      },
    ],
    title: _("Now Fox appeals to you on Red + Blue"),
    text: _("You choose the colour. Tell Fox as little as you can: hand over your one blue."),
    action: { type: "give", colour: "blue" },
    wrong: {
      "hand/red": _("Fox would get both reds, and know that the cure has none."),
    },
    otherwise: _("Fox asked for red or blue."),
  },
  {
    before: [
      {
        title: _("Frog then got one card from Fox"),
        text: _("You see how many cards pass between your rivals, but not their colour."),
      },
      {
        title: _("Two answers are left"),
        text: _("The cure is Green + Blue, or else two cards of the Same colour."),
      },
    ],
    title: _("Appeal to Frog on Green + Blue"),
    text: _("Frog has the most cards, so it has the most to tell."),
    action: { type: "appeal", pair: "green-blue", target: 2 },
    wrong: {
      "pair/yellow-green": _("Your marker is here. Each turn it must move to another pair."),
      "seat/1": _("Fox has only two cards. Frog has five."),
    },
    otherwise: _("Only green and blue are in doubt, so ask about those."),
  },
  {
    before: [
      {
        title: _("Frog handed you its greens"),
        text: _("How many greens have you not seen yet?"),
        place: "hand",
        answers: [0, 1, 2].map((count) => ({
          label: count,
          wrong: count === 1 ? undefined : _("There are four greens in all. Count yours."),
        })),
      },
      {
        title: _("Your rivals' tests are clues too"),
        text: _(
          "Fox took Frog's last two cards. So every card that you cannot see is with Fox, or in the cure.",
        ),
      },
      {
        title: _("Then Frog appealed to Fox on Yellow + Green"),
        text: _("Fox had nothing to hand over. Think what that says about the last green."),
      },
      {
        title: _("The gold flasks are cure markers"),
        text: _("Each player has one a round, and puts it on a pair as their answer."),
      },
    ],
    title: _("You know enough. Name the cure!"),
    text: _("Where must the last green be, and what lies with it? Touch the pair, then Cure."),
    action: { type: "cure", pair: "green-blue" },
    unaided: true,
    wrong: {
      "pair/same": _(
        "Two blues would leave the last green with Fox, who had no green to hand over.",
      ),
      "pair/yellow-green": NO_YELLOW,
      "pair/yellow-blue": NO_YELLOW,
    },
    otherwise: NO_RED,
  },
];

export const closing = _(
  "That is the game: count, ask and listen. In a real match the table crosses out pairs for you, a wrong cure puts you out of the round, and the first to 6 points wins.",
);
