// What the reader can do in a tournament, as an entrant and as its organiser.
import { post, postOnce, send } from "../api.js";
import { confirmed } from "../dialogs.js";
import { fieldValue, h, icon } from "../dom.js";
import { gameOf } from "../games.js";
import { handler } from "../handlers.js";
import { ensurePlayer, nameField } from "../player.js";
import { heldInvite } from "../table/joining.js";
import { _ } from "../words.js";
import { isOver, plainName } from "./words.js";

/** @import { Entrant, Tournament } from "../types/api.js" */
/** @import { Question } from "../types/board.js" */
/** @import { FormEvent } from "../types/dom.js" */
/** @import { Following } from "./following.js" */

/**
 * A handler that calls one of the tournament's routes, after a question if there is one.
 * @param {Following} following
 * @param {string} route
 * @param {Question} [question]
 */
const action = (following, route, question, method = "POST") =>
  handler(async () => {
    if (question && !(await confirmed(question))) return;
    following.accept(await send(method, `${following.path}/${route}`, {}));
  });

/**
 * @param {Following} following
 * @param {string} label
 */
export function joinForm(following, label) {
  const onsubmit = handler(async () => {
    await ensurePlayer();
    following.accept(await post(`${following.path}/join`, { invite: heldInvite() }));
  });
  return h("form.entry", { onsubmit }, nameField(), h("button.button.primary", null, label));
}

/** @param {Tournament} tournament */
function waiting({ status, round, planned_rounds, rounds, you }) {
  if (status === "open") return _("You are in. This page takes you to your table when it starts.");
  if (round === planned_rounds) return _("The last tables are still playing.");
  return rounds.at(-1)?.byes.includes(you.entrant ?? "")
    ? _("You have a bye in this round. This page takes you to your next table.")
    : _("This page takes you to your next table, once the others have finished.");
}

/**
 * @param {Following} following
 * @param {Tournament} tournament
 */
export function ownPart(following, tournament) {
  const { you, visibility, round, planned_rounds, status } = tournament;
  if (isOver(tournament)) return null;
  const toTable =
    you.match && h("a.button.primary", { href: `/m/${you.match}` }, _("Go to your table"));
  if (you.state === "in") {
    const question = {
      title: _("Drop out of the tournament?"),
      text: _("You will not be paired again. Your results stay, and you can come back."),
      yes: _("Drop out"),
    };
    const onclick = action(following, "withdraw", question);
    return [
      toTable || h("p", null, waiting(tournament)),
      h("button.button.quiet", { onclick }, _("Drop out")),
    ];
  }
  if (you.state === "removed") return [h("p", null, _("The organiser has removed you.")), toTable];
  if (round === planned_rounds) return [h("p", null, _("The last round has begun.")), toTable];
  if (you.state) {
    const why =
      you.state === "paused"
        ? _("You missed a whole match, so you are not being paired.")
        : _("You have dropped out.");
    const back = h(
      "button.button.primary",
      { onclick: action(following, "join") },
      _("Come back in"),
    );
    return [h("p", null, why), toTable, back];
  }
  if (visibility !== "public" && !heldInvite() && !you.organiser)
    return h("p", null, _("You need this tournament's invite to join it."));
  return joinForm(following, status === "open" ? _("Enter") : _("Enter from the next round"));
}

/**
 * @param {Following} following
 * @param {Tournament} tournament
 */
export function organisersPart(following, tournament) {
  const { status, round, planned_rounds } = tournament;
  const game = gameOf(tournament.game);
  const onsubmit = handler(async (/** @type {FormEvent} */ { target: form }) => {
    const bots = { level: fieldValue(form, "level"), count: Number(fieldValue(form, "count")) };
    following.accept(await postOnce(`${following.path}/bots`, bots));
  });
  const levels = game.bots.map(({ level, title }) => h("option", { value: level }, title));
  const ending = {
    title: _("End the tournament?"),
    text: _("The standings become final as they are. Matches still in play will not count."),
    yes: _("End it"),
  };
  return [
    round !== planned_rounds &&
      h(
        "form.add-bots",
        { onsubmit },
        h(
          "label.field",
          null,
          _("Bots"),
          h("select", { name: "level", value: game.usual_bot }, levels),
        ),
        h(
          "label.field",
          null,
          _("How many"),
          h("input", { name: "count", type: "number", min: 1, max: 256, value: 1, required: true }),
        ),
        h("button.button", null, _("Add bots")),
      ),
    h(
      "div.buttons",
      null,
      status === "open" &&
        h("button.button.primary", { onclick: action(following, "start") }, _("Start now")),
      h("button.button", { onclick: action(following, "end", ending) }, _("End the tournament")),
    ),
  ];
}

/**
 * @param {Following} following
 * @param {Tournament} tournament
 * @param {Entrant} row
 */
export function removeButton(following, tournament, row) {
  if (row.state === "removed" || row.entrant === tournament.you.entrant) return h("span.remove");
  const name = plainName(tournament, row);
  const question = {
    title: _("Remove %(name)s?", { name }),
    text: _("They will not be paired again, and cannot come back. Their results stay."),
    yes: _("Remove"),
  };
  const onclick = action(following, `entrants/${row.entrant}`, question, "DELETE");
  return h("button.remove", { "aria-label": question.title, onclick }, icon("close"));
}
