// Playing again with the same people: a rematch, and the way to challenge or block one of them.
import { get } from "../api.js";
import { h } from "../dom.js";
import { redraw } from "../draw.js";
import { answerButton, invitation, namesOf } from "../rematch-offer.js";
import { hasOtherPeople } from "../seats.js";
import { hasEnded } from "../table/table.js";
import { _ } from "../words.js";

/** @import { Rematch, View } from "../types/api.js" */
/** @import { MakePanel } from "../types/panel.js" */

/** @type {MakePanel} */
export const panel = (table) => {
  const { seat } = table;
  if (seat === null || !hasOtherPeople(table.view, seat)) return;
  /** @type {Rematch | undefined} */
  let offer;
  /** Whether the match's end has been on screen. The offer can come while moves are still shown. */
  let over = false;

  /**
   * Says whether it is news.
   * @type {(latest: Rematch) => boolean}
   */
  const accept = (latest) => {
    const news = JSON.stringify(latest) !== JSON.stringify(offer);
    // Only someone who was here waiting is taken along, so that Back still reaches this match.
    const waiting = offer && !offer.match && offer.agreed.includes(seat);
    offer = latest;
    if (waiting && offer.match) location.assign(`/m/${offer.match}`);
    redraw();
    return news;
  };

  /** @param {Rematch} offer */
  const ownAnswer = ({ agreed, declined }) =>
    [agreed.includes(seat), declined.includes(seat)].join();

  /**
   * The reply to a press may be older than what the feed has brought, if that shows the press.
   * @param {Rematch} reply
   */
  const onAnswer = (reply) => {
    if (offer?.match) location.assign(`/m/${offer.match}`);
    else if (!offer || ownAnswer(offer) !== ownAnswer(reply)) accept(reply);
  };

  /** @param {Rematch} offer */
  const content = (offer) => {
    if (offer.match) {
      return [
        h("p", null, _("The rematch has begun.")),
        h("a.button.small.primary", { href: `/m/${offer.match}` }, _("Go to the rematch")),
      ];
    }
    if (offer.agreed.includes(seat)) {
      const refusers = offer.declined.filter((each) => each !== seat);
      const text = refusers.length
        ? _("%(who)s said no to a rematch.", { who: namesOf(offer, refusers) })
        : _("Waiting for %(who)s to accept the rematch.", {
            who: namesOf(offer, offer.waiting_for),
          });
      return [h("p", null, text), answerButton(table.id, "DELETE", _("Withdraw"), onAnswer)];
    }
    if (offer.agreed.length && offer.waiting_for.includes(seat)) return invitation(offer, onAnswer);
    return [
      h("p", null, _("The same table again, with seats rotated?")),
      answerButton(table.id, "POST", _("Rematch"), onAnswer),
    ];
  };

  /** @param {string} [role] */
  const box = (role) =>
    over &&
    offer &&
    (offer.match || offer.possible) &&
    h("div.notice.offer.rematch", { role }, content(offer));

  /** @param {View} view */
  function onView(view) {
    over ||= hasEnded(view) && hasOtherPeople(view, seat);
  }

  table.feed.follow("rematch", {
    take: accept,
    fetch: async () => (table.log.ended ? get(`/matches/${table.id}/rematch`) : undefined),
  });

  /** @param {string} label */
  const toPeople = (label) =>
    hasOtherPeople(table.view, seat) &&
    h("a.button.small", { href: `/m/${table.id}/players` }, label);

  return {
    order: 87,
    onView,
    notice: () => box("status"),
    tools: () => toPeople(_("Challenge or block")),
    resultTools: (view) => hasEnded(view) && toPeople(_("Challenge")),
    resultOffers: () => box(),
  };
};
