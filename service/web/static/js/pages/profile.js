// A profile's past matches, a page at a time.
import { get } from "../api.js";
import { attempt } from "../dialogs.js";
import { byId, h } from "../dom.js";
import { matchRow, rowExtras } from "../match-list.js";
import { _, language } from "../words.js";

const [past, more] = [byId("past"), byId("more")];
const day = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
let cursor = null;

rowExtras.push(
  (match) => h("time.muted.day", { datetime: match.updated_at }, day.format(new Date(match.updated_at))),
  ({ winners, players, seat }) => winners.includes(seat) && !players[seat].stand_in && h("span.badge.urgent.won", null, _("Won")));

more.onclick = attempt(async () => {
  const page = await get(`/players/${past.dataset.player}`, { cursor });
  past.querySelector("ul").append(...page.matches.map(matchRow));
  cursor = page.next;
  more.hidden = !cursor;
});
more.onclick();
