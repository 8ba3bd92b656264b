// How a seat is named and marked. Each has an animal, so that colour is never the only sign.
import { h, icon } from "./dom.js";
import { _ } from "./words.js";

export const avatar = (seat) => h("span.avatar", { "data-seat": seat }, icon(`seat-${seat}`));

export function seatName(view, seat) {
  const { name, bot, taken } = view.players[seat];
  return bot ? [_("Rabbit"), _("Fox"), _("Frog"), _("Wren")][seat] : (name ?? (taken ? _("Anonymous") : _("Open seat")));
}

/** A seat inside a sentence. */
export const mention = (seat, name) => h("span.mention", null, avatar(seat), h("bdi", null, name));
