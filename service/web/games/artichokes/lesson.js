// The words of the lesson in bots/artichokes/lesson.py.
import { _ } from "../../static/js/words.js";

/** @import { Lesson } from "../../static/js/types/learning.js" */
/** @import { Action, Artichokes } from "./types.js" */

/** @type {Action} */
const ONION = { type: "play", card: "onion", target: 1 };
/** @type {Action} */
const END_TURN = { type: "end_turn" };

const HARVEST_FIRST = _("Harvest first: take the lit card from the garden.");
const NOTHING_LEFT = _("You cannot play that now. End your turn.");
const COMPOSTS_NOTHING = _("That would make your deck bigger, and compost nothing.");
const GARDEN_IS_CLOSED = _("One harvest a turn. Now play the lit card in your hand.");

/** @param {string[]} cards */
const useless = (...cards) =>
  Object.fromEntries(cards.map((card) => [`garden/${card}`, COMPOSTS_NOTHING]));

const inHand = { "hand/artichoke": _("An artichoke cannot be played. Other cards compost it.") };

/** @type {Lesson<Artichokes>["steps"]} */
export const steps = [
  {
    before: [
      {
        title: _("Draw a new hand with no artichoke, and you win"),
        text: _("You draw five cards at the end of each turn. But you own six artichokes."),
        place: "hand",
      },
      {
        title: _("Your cards go round and round"),
        text: _(
          "What you discard is shuffled and drawn again. Only a composted card is gone for good.",
        ),
        place: "discard",
      },
    ],
    title: _("Each turn starts with a harvest"),
    text: _("Take one card from the garden. Take the carrot: it composts two artichokes."),
    action: { type: "harvest", card: "carrot" },
    wrong: useless("corn", "leek", "peas", "pepper"),
    otherwise: HARVEST_FIRST,
  },
  {
    title: _("Now play the carrot"),
    text: _("It takes two artichokes to the compost with it."),
    action: { type: "play", card: "carrot" },
    wrong: {
      ...inHand,
      "hand/broccoli": _("It composts only one, and a carrot cannot be played after it."),
    },
    otherwise: GARDEN_IS_CLOSED,
  },
  {
    title: _("Two down, four to go. End your turn"),
    text: _("You discard your whole hand, and draw five new cards."),
    action: END_TURN,
    otherwise: _("Nothing may be played after a carrot. End your turn."),
  },
  {
    before: [
      {
        title: _("Fox only collects, and never composts"),
        text: _(
          "Fox has 9 artichokes in 18 cards. How many more vegetables would give Fox an even chance of a clean hand?",
        ),
        answers: [
          {
            label: _("About 5"),
            wrong: _("Far more. With 5 more, only 6 hands in 100 would be clean."),
          },
          {
            label: _("About 15"),
            wrong: _("Far more. With 15 more, only 18 hands in 100 would be clean."),
          },
          { label: _("About 50") },
        ],
      },
      {
        title: _("Yes: 54 more. Collecting is too slow"),
        text: _("One artichoke spoils a hand, so they must go. Keep your deck thin."),
      },
    ],
    title: _("Harvest the onion"),
    text: _("It composts an artichoke and then leaves you too. That is two cards fewer."),
    action: { type: "harvest", card: "onion" },
    wrong: {
      ...useless("corn", "peas", "pepper"),
      "garden/beet": _("A beet composts only with luck. The onion is sure to."),
    },
    otherwise: HARVEST_FIRST,
  },
  {
    title: _("You may play as many cards as you like"),
    text: _("Start with an onion. It goes to Fox, whose deck gets fatter still."),
    action: ONION,
    wrong: {
      ...inHand,
      "hand/carrot": _("A carrot must be played alone. Your other cards can compost three."),
      "hand/potato": _("Its turn will come. Play the onions first."),
    },
    otherwise: GARDEN_IS_CLOSED,
  },
  {
    title: _("And the other onion"),
    text: _("There is one more artichoke in your hand."),
    action: ONION,
    wrong: { ...inHand, "hand/potato": _("Its turn will come. Play the onions first.") },
    otherwise: _("Play the lit card in your hand."),
  },
  {
    title: _("Now try your luck with the potato"),
    text: _("It turns up the top of your deck, and composts it if it is an artichoke."),
    action: { type: "play", card: "potato" },
    otherwise: _("Play the lit card in your hand."),
  },
  {
    title: _("A hit! One artichoke is left"),
    text: _("End your turn."),
    action: END_TURN,
    otherwise: NOTHING_LEFT,
  },
  {
    before: [
      {
        title: _("This hand is all that you own"),
        text: _(
          "That is why a thin deck wins: your last artichoke cannot hide, and your best cards come back every turn.",
        ),
        place: "hand",
      },
    ],
    title: _("Your choice: which card gets rid of it?"),
    text: _("Touch a card in the garden to read it, then harvest the one that is sure to work."),
    action: { type: "harvest", card: "onion" },
    unaided: true,
    wrong: {
      "garden/beet": _("A beet picks a card from your hand at random. It would probably miss."),
      "garden/broccoli": _("Broccoli needs three artichokes in hand, and you have one."),
      "garden/corn": _("Corn only discards the artichoke, so you could draw it again."),
    },
    otherwise: COMPOSTS_NOTHING,
  },
  {
    title: _("Right! Play it"),
    text: _("Watch your chance of a clean draw, beside your name."),
    action: ONION,
    otherwise: _("Play the lit card in your hand."),
  },
  {
    title: _("No artichokes left. End your turn to win"),
    text: _("Only a hand that you have just drawn counts."),
    action: END_TURN,
    otherwise: NOTHING_LEFT,
  },
];

export const closing = _(
  "That is the game: harvest what composts, and keep your deck thin. A real match starts with ten artichokes, and you need not lose them all: one lucky draw is enough.",
);
