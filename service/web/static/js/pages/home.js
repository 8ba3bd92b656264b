// The front page: quick play, offers of a rematch, and three lists that keep themselves fresh.
import { offer as offerCode } from "../account/recovery-code.js";
import { get, ignoreProblem } from "../api.js";
import { byId, h } from "../dom.js";
import { mount } from "../draw.js";
import { gameOf } from "../games.js";
import { redrawInPlace, scrollBackAfter } from "../keep-place.js";
import { persistently } from "../loading.js";
import { matchRow, statusBadges } from "../match-list.js";
import { challengeOffers, lookForChallenges } from "../my-challenges.js";
import { followMyMatches } from "../my-feed.js";
import { wireStartButtons } from "../new-match.js";
import { pagedList } from "../paged-list.js";
import { isKnown, nameField } from "../player.js";
import { poll } from "../poll.js";
import { invitation } from "../rematch-offer.js";
import { timeLeft } from "../time-left.js";
import { _ } from "../words.js";

/** @import { MatchList, MyMatch, Rematch } from "../types/api.js" */

const ROWS_AT_FIRST = 4;

/** @type {(cursor: string | null) => Promise<MatchList<MyMatch>>} */
const fetchMine = (cursor) => get("/me/matches", { cursor });
const mine = pagedList("mine", fetchMine, ROWS_AT_FIRST);
const lobby = ["open", "playing"].map(publicList);

/** @type {Rematch[]} */
let offers = [];
let offersAsked = 0;

/** @param {string} status Also the id of the list's element. */
function publicList(status) {
  /** @param {string | null} cursor */
  async function fetchPage(cursor) {
    /** @type {MatchList} */
    const { matches, next } = await get("/matches", { status, cursor });
    return { matches: matches.filter((match) => gameOf(match.game).playable), next };
  }
  const list = pagedList(status, fetchPage, ROWS_AT_FIRST);
  mount(byId(status), () => list.rows((match) => matchRow(match, statusBadges(match))));
  return list;
}

/** @param {MyMatch} match */
function myBadges(match) {
  const { your_turn, deadline, status, players, seat } = match;
  if (your_turn)
    return [deadline && timeLeft(deadline), h("span.badge.urgent", null, _("Your turn"))];
  const mayReturn = status === "playing" && seat !== null && players[seat].stand_in === "timed_out";
  return [
    mayReturn && h("span.badge.urgent.away", null, _("A bot stands in")),
    statusBadges(match, seat),
  ];
}

/** @param {MyMatch} match */
const myRow = (match) => matchRow(match, myBadges(match), match.seat !== null);

async function lookForOffers() {
  const asked = ++offersAsked;
  /** @type {{ rematches: Rematch[] }} */
  const { rematches } = await get("/me/rematches");
  // An answer that was overtaken could bring back an offer that has just been refused.
  if (asked === offersAsked) offers = rematches;
  redrawInPlace();
}

function personal() {
  const notices = offers.map((offer) =>
    h(
      "div.notice.offer.rematch",
      { key: offer.of },
      h("a.link", { href: `/m/${offer.of}` }, gameOf(offer.game).title),
      invitation(offer, lookForOffers),
    ),
  );
  notices.unshift(...challengeOffers());
  return [
    h("div.offers", { role: "status", hidden: !notices.length }, notices),
    !mine.isEmpty() && offerCode(),
    !mine.isEmpty() &&
      h(
        "section.matches",
        { id: "mine" },
        h("h2", null, _("My matches")),
        h("ul", null, mine.rows(myRow)),
      ),
  ];
}

const refreshMine = () => Promise.all([mine.refresh(), lookForChallenges()]);

let following = false;

/** What no feed tells of. Its changes are not activity, since a busy server always has some. */
async function refresh() {
  // A visitor can become a player while the page is open.
  if (isKnown() && !following) {
    following = true;
    followMyMatches(refreshMine);
  }
  await Promise.all([isKnown() && lookForOffers(), ...lobby.map((list) => list.refresh())]);
  return false;
}

const load = () => Promise.all([isKnown() && refreshMine(), refresh()]);

mount(byId("name"), nameField);
mount(byId("personal"), personal);
wireStartButtons();
scrollBackAfter(persistently(load).catch(ignoreProblem)).then(() => poll(refresh));
