// The programs that are online, kept fresh.
import { caller, get } from "../api.js";
import { byId, h } from "../dom.js";
import { mount } from "../draw.js";
import { gameOf } from "../games.js";
import { redrawInPlace } from "../keep-place.js";
import { poll } from "../poll.js";
import { marked } from "../seats.js";
import { _ } from "../words.js";

/** @typedef {{ id: string, name: string, ratings: { game: string, rating: number }[] }} Program */

/** @type {Program[]} */
let programs = JSON.parse(byId("online-at-first").textContent ?? "[]");

/** @param {Program} program */
function row({ id, name, ratings }) {
  const figures = ratings.map(({ game, rating }) => `${gameOf(game).title} ${rating}`);
  const challenge = { href: `/challenge/${id}`, "aria-describedby": `name-${id}` };
  return h(
    "li",
    { key: id },
    h(
      "div",
      null,
      h("a.link", { id: `name-${id}`, href: `/p/${id}` }, h("bdi", null, marked(name, true))),
      h("small.muted", null, figures.join(" · ") || _("Not rated yet")),
    ),
    id !== caller.id && h("a.button.small.primary", challenge, _("Challenge")),
  );
}

async function look() {
  const before = JSON.stringify(programs);
  /** @type {{ programs: Program[] }} */
  const answer = await get("/programs");
  programs = answer.programs;
  redrawInPlace();
  return JSON.stringify(programs) !== before;
}

mount(byId("online"), () =>
  programs.length
    ? h("ul", null, programs.map(row))
    : h("p.muted", null, _("No program is online right now.")),
);
poll(look);
