// A move of Herbalism in plain words.
import { tallied } from "../table/pieces.js";
import { seatOf } from "../table/piles.js";
import { _, cardCount, listed } from "../words.js";
import { named, namedPair } from "./herbalism-cards.js";

function testSentence(test, params) {
  switch (test) {
    case "inquire": return _("%(who)s inquired of %(whom)s on %(pair)s.", params);
    case "feed": return _("%(who)s fed %(whom)s on %(pair)s.", params);
    case "brew": return _("%(who)s brewed with %(whom)s on %(pair)s.", params);
    case "appeal": return _("%(who)s appealed to %(whom)s on %(pair)s.", params);
  }
}

function handedOver({ source, target, count, cards }, { who, whom }) {
  const params = { who: who(seatOf(source)), whom: whom(seatOf(target)) };
  if (!count) return _("%(who)s had nothing to hand over.", params);
  return _("%(who)s handed %(cards)s to %(whom)s.", { ...params, cards: cards ? listed(tallied(cards, named)) : cardCount(count) });
}

function sentence(event, voice) {
  if (event.type === "moved") return handedOver(event, voice);
  const params = {
    who: "seat" in event && voice.who(event.seat),
    pair: event.pair && namedPair(event.pair),
    colour: event.colour && named(event.colour),
    count: event.count,
  };
  switch (event.type) {
    case "tested": return testSentence(event.test, { ...params, whom: voice.whom(event.target) });
    case "counted":
      return event.colour ? _("%(who)s counted %(count)s %(colour)s.", params) : _("%(who)s counted %(count)s of the colour asked.", params);
    case "answered": return event.follows ? _("%(who)s followed %(pair)s.", params) : _("%(who)s answered %(pair)s.", params);
    case "predicted": return _("%(who)s predicted %(colour)s.", params);
    case "checked":
      if (event.right) return _("%(pair)s was right.", params);
      return event.cure
        ? _("%(pair)s was wrong. %(who)s saw the cure: %(cards)s.", { ...params, cards: listed(tallied(event.cure, named)) })
        : _("%(pair)s was wrong.", params);
  }
}

export function tell(entry, voice) {
  return [
    entry.action.type === "pass" && _("%(who)s passed.", { who: voice.who(entry.seat) }),
    ...entry.events.map((event) => sentence(event, voice)),
  ];
}
