// After the match: playing again with the same people.
import { get } from "../api.js";
import { draw, h } from "../dom.js";
import { poll } from "../poll.js";
import { answerButton, invitation, namesOf } from "../rematch-offer.js";
import { _ } from "../words.js";

export function mount(table) {
  if (table.seat === null) return;
  const notice = table.addNotice(h("div.notice.offer.rematch", { role: "status", hidden: true }));
  const inResult = h("div.notice.offer.rematch", { hidden: true });
  const withPeople = (view) => view.table && view.players.filter((player) => !player.bot).length > 1;
  let offer, polling;

  function content() {
    const button = (method, label) => answerButton(table.id, method, label, show);
    if (offer.match) {
      return [h("p", null, _("The rematch has begun.")),
        h("a.button.small.primary", { href: `/m/${offer.match}` }, _("Go to the rematch"))];
    }
    const refusal = offer.declined.filter((seat) => seat !== table.seat);
    if (offer.agreed.includes(table.seat)) {
      const text = refusal.length
        ? _("%(who)s said no to a rematch.", { who: namesOf(offer, refusal) })
        : _("Waiting for %(who)s to accept the rematch.", { who: namesOf(offer, offer.waiting_for) });
      return [h("p", null, text), button("DELETE", _("Withdraw"))];
    }
    if (offer.agreed.length && offer.waiting_for.includes(table.seat)) return invitation(offer, show);
    return [h("p", null, _("The same table again, with seats rotated?")), button("POST", _("Rematch"))];
  }

  function show(latest) {
    const news = JSON.stringify(latest) !== JSON.stringify(offer);
    // Only someone who was here waiting is taken along, so that Back still reaches this match.
    const waiting = offer && !offer.match && offer.agreed.includes(table.seat);
    offer = latest;
    if (waiting && offer.match) location.assign(`/m/${offer.match}`);
    for (const place of [notice, inResult]) {
      place.hidden = !offer.match && !offer.possible;
      draw(place, content());
    }
    return news;
  }

  function watch(view) {
    if (!["finished", "abandoned"].includes(view.status) || !withPeople(view)) return null;
    polling ??= poll(async () => !offer?.match && show(await get(`/matches/${table.id}/rematch`)));
    return inResult;
  }

  table.resultExtras.push(watch);
  table.on("view", watch);
}
