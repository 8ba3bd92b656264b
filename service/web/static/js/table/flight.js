// Cards seen to move from one place on the table to another.
import { h } from "../dom.js";
import { FACE_DOWN, faceDown } from "./piles.js";

const FLIGHT = 430;
const STAGGER = 55;
const MOST = 5;

export const motionless = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** For each card, the element that stands for it in a place: itself, a back, or the pile. */
function find(place, cards) {
  const home = document.querySelector(`[data-place="${place}"]`);
  const free = [...home.querySelectorAll(".card")];
  const fallback = free[0] ?? home;
  return cards.map((card) => {
    const index = free.findIndex((element) => [card, FACE_DOWN].includes(element.dataset.card));
    return index < 0 || home.matches(".pile") ? fallback : free.splice(index, 1)[0];
  });
}

/** Fly an event's cards across the table, which `change` redraws with them moved. */
export async function fly(event, game, speed, change) {
  const cards = (event.cards ?? faceDown(event.count)).slice(0, MOST);
  const starts = find(event.source, cards).map((element) => element.getBoundingClientRect());
  change();
  const width = Math.max(56, starts[0].width);
  const pose = ({ left, top, width: wide, height }) =>
    `translate(${left + wide / 2}px, ${top + height / 2}px) translate(-50%, -50%) scale(${Math.min(wide, height / 1.4) / width})`;
  await Promise.all(find(event.target, cards).map(async (landing, index) => {
    const timing = { duration: FLIGHT / speed, delay: (index * STAGGER) / speed, easing: "ease-in-out", fill: "backwards" };
    const end = landing.getBoundingClientRect();
    const ghost = h("span.ghost", { "aria-hidden": "true", "data-game": game.id }, game.card(cards[index]));
    ghost.style.setProperty("--card", `${width}px`);
    document.body.append(ghost);
    landing.animate({ opacity: landing.closest(".pile") ? [0.4, 0.4] : [0, 0] }, timing);
    await ghost.animate({ transform: [pose(starts[index]), pose(end)] }, timing).finished;
    ghost.remove();
  }));
}
