// A move's cards, seen to fly from one place on the table to another.
import { findAll } from "../dom.js";
import { drawOnce, redraw, redrawSoon } from "../draw.js";
import { sleep } from "../timing.js";
import { commonEvents } from "./log.js";
import { FACE_DOWN, faceDown, shift } from "./piles.js";
import { beat } from "./tempo.js";
import { undoes } from "./undo.js";

/** @import { Entry, Moved } from "../types/api.js" */
/** @import { Table } from "./table.js" */

const SHORTEST_FLIGHT_MS = 320;
const STAGGER_MS = 30;
const MOST_CARDS = 5;
const CARD_HEIGHT = 1.4; // in widths

const motionless = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Play an entry on the view before it. It stops if another view is shown, and never rejects.
 * When time is short the flights overlap, since a card that flies faster cannot be followed.
 * @param {Table} table
 * @param {Entry | undefined} entry
 * @param {number} duration The most that it may take, in ms. The last cards may land after that.
 */
export async function animate(table, entry, duration) {
  if (!table.view.table || !entry || entry.seat === null || motionless()) return;
  const start = performance.now();
  try {
    const animation = { entry, piles: table.board.piles(table.view.table) };
    table.animation = animation;
    if (entry.seat === table.seat) table.move.picks = [];
    redrawSoon();
    const flight = Math.max(SHORTEST_FLIGHT_MS, beat());
    const events = commonEvents(entry)
      .filter((event) => event.type === "moved")
      .filter(({ count }) => count);
    const step = Math.min(flight, duration / events.length);
    for (const [index, event] of events.entries()) {
      if (table.animation !== animation) return;
      fly(table, event, flight, () => shift(animation.piles, event));
      await sleep(start + (index + 1) * step - performance.now());
    }
  } catch (error) {
    reportError(error);
  }
}

/**
 * For each card, the element that stands for it in a place: itself, a back, or the pile.
 * @param {string} place
 * @param {string[]} cards
 */
function standIns(place, cards) {
  const [home] = findAll(`[data-place="${place}"]`);
  if (!home) return [];
  const free = findAll(".card", home);
  const fallback = free[0] ?? home;
  return cards.map((card) => {
    const index = free.findIndex(
      ({ dataset }) => dataset.card === card || dataset.card === FACE_DOWN,
    );
    return index < 0 || home.matches(".pile") ? fallback : free.splice(index, 1)[0];
  });
}

/**
 * The transform that lays a card of this width over a box.
 * @param {DOMRect} box
 * @param {number} width
 */
function over(box, width) {
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  const scale = Math.min(box.width, box.height / CARD_HEIGHT) / width;
  return `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`;
}

/**
 * @param {Table} table
 * @param {Moved} event
 * @param {number} duration
 * @param {() => void} moveCards Changes the piles, between measuring where cards start and land.
 */
function fly({ board, game, animation }, event, duration, moveCards) {
  const cards = (event.cards ?? faceDown(event.count)).slice(0, MOST_CARDS);
  const starts = standIns(event.source, cards).map((element) => element.getBoundingClientRect());
  moveCards();
  redraw();
  if (!starts.length) return;
  const width = Math.max(56, starts[0].width);
  const landings = standIns(event.target, cards);
  // All are measured before any ghost is added, since each change costs a new layout.
  const ends = landings.map((element) => element.getBoundingClientRect());
  for (const [index, landing] of landings.entries()) {
    /** @type {KeyframeAnimationOptions} */
    const timing = {
      duration,
      delay: index * STAGGER_MS,
      easing: "ease-in-out",
      fill: "backwards",
    };
    const transform = [over(starts[index], width), over(ends[index], width)];
    const ghost = document.body.appendChild(document.createElement("span"));
    ghost.className = "ghost";
    ghost.setAttribute("aria-hidden", "true");
    ghost.toggleAttribute("data-undo", Boolean(animation && undoes(animation.entry)));
    ghost.dataset.game = game.id;
    ghost.style.setProperty("--card", `${width}px`);
    drawOnce(ghost, board.card(cards[index]));
    landing.animate({ opacity: landing.closest(".pile") ? [0.4, 0.4] : [0, 0] }, timing);
    ghost.animate({ transform }, timing).onfinish = () => ghost.remove();
  }
}
