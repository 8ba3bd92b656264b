// An entry in plain words. It can say only what the entry holds, which is what this viewer knows.
import { mention, seatName } from "../seats.js";
import { _, listed } from "../words.js";

function matchSentence(event, { who }) {
  switch (event.type) {
    case "seated": return _("%(who)s sat down.", { who: who(event.seat) });
    case "left": return _("A player left the table.");
    case "positioned": return _("This match starts from a set position and is unrated.");
    case "round_began": return _("Round %(round)s began.", event);
    case "stood_in":
      return event.reason === "resigned"
        ? _("%(who)s resigned. A bot plays on.", { who: who(event.seat) })
        : _("%(who)s ran out of time. A bot stands in.", { who: who(event.seat) });
    case "returned": return _("%(who)s came back.", { who: who(event.seat) });
    case "answer_for_me_set":
      return event.on
        ? _("%(who)s let a bot choose the cards to hand over.", { who: who(event.seat) })
        : _("%(who)s went back to choosing the cards to hand over.", { who: who(event.seat) });
    case "round_ended":
      return event.winner === null ? _("Nobody won the round.") : _("%(who)s won the round!", { who: who(event.winner) });
    case "ended":
      return event.winners.length
        ? _("%(who)s won the match!", { who: listed(event.winners.map(who)) })
        : _("The match was abandoned.");
  }
}

/** A list of sentences, each a string or a list of strings and elements. */
export function sentences(entry, table) {
  const called = (you) => (seat) => mention(seat, seat === table.seat ? you : seatName(table.view, seat));
  const voice = { who: called(_("You")), whom: called(_("you")) };
  const ofMatch = entry.events.map((event) => matchSentence(event, voice));
  return [...(entry.action ? table.game.tell(entry, voice) : []), ...ofMatch].filter(Boolean);
}
