// On the front page: time left, seats that a bot is keeping warm, and offers of a rematch.
import { get } from "../api.js";
import { byId, draw, h } from "../dom.js";
import { rowExtras } from "../match-list.js";
import { isKnown } from "../player.js";
import { poll } from "../poll.js";
import { invitation } from "../rematch-offer.js";
import { timeLeft } from "../time-left.js";
import { _, gameTitle } from "../words.js";

rowExtras.push(({ your_turn, deadline, status, players, seat }) => {
  if (your_turn) return deadline && timeLeft(deadline);
  const mayReturn = status === "playing" && players[seat]?.stand_in === "timed_out";
  return mayReturn && h("span.badge.urgent.away", null, _("A bot stands in"));
});

const offers = h("div.offers", { role: "status", hidden: true });

async function look() {
  const { rematches } = await get("/me/rematches");
  offers.hidden = !rematches.length;
  draw(offers, rematches.map((offer) =>
    h("div.notice.offer.rematch", null, h("a", { href: `/m/${offer.of}` }, gameTitle(offer.game)), invitation(offer, look))));
}

byId("mine").before(offers);
if (isKnown()) poll(look);
