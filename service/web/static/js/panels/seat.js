// Handing a seat, or some of its choices, to a bot, and taking it back.
import { send } from "../api.js";
import { attempt, confirmed } from "../dialogs.js";
import { draw, h } from "../dom.js";
import { duration } from "../time-left.js";
import { _ } from "../words.js";

const clockRule = (seconds) => seconds
  ? _("You have %(time)s for each decision. Then a bot stands in until you take your seat back.", { time: duration(seconds) })
  : _("This match has no clock.");

export function mount(table) {
  table.seatExtras.push((seat, view) => view.players[seat].answer_for_me && h("span.badge", null, _("Answer for me: on")));
  if (table.seat === null || table.ended) return;

  const ask = async (method, path, body) => table.accept(await send(method, `/matches/${table.id}/${path}`, body));
  const takeBack = attempt(() => ask("POST", "take-back"));
  const resign = attempt(async () => {
    const text = _("A bot finishes the match in your seat, and you place last. This cannot be undone.");
    if (await confirmed({ title: _("Resign?"), text, yes: _("Resign") })) await ask("POST", "resign");
  });
  const onchange = attempt(async () => {
    const on = box.checked;
    await ask("PUT", "answer-for-me", { on }).catch((error) => {
      box.checked = !on;
      throw error;
    });
  });

  const box = h("input", { type: "checkbox", role: "switch", onchange });
  const resignButton = h("button.button.small", { onclick: resign }, _("Resign"));
  const controls = h("fieldset.my-seat", { "aria-label": _("My seat") },
    h("p", null, clockRule(table.view.turn_seconds)),
    h("label.option", null, box, h("span", null,
      h("b", null, _("Answer for me")),
      h("small", null, _("A bot chooses whenever you must give or pass cards, so nobody waits for you. The table sees that this is on.")))),
    resignButton);
  table.addTab({ id: "seat", title: _("My seat"), order: 80 }).append(controls);
  const notice = table.addNotice(h("div.notice.offer.stand-in", { role: "status", hidden: true }));

  table.on("view", (view) => {
    const { stand_in, answer_for_me } = view.players[table.seat];
    controls.disabled = !table.live || table.ended || stand_in === "resigned";
    resignButton.disabled = view.status !== "playing";
    box.checked = answer_for_me;
    notice.hidden = !stand_in || !table.live || table.ended;
    draw(notice, stand_in === "resigned"
      ? h("p", null, _("You have resigned. A bot is finishing the match in your seat."))
      : [h("p", null, _("Your time ran out, so a bot is playing your seat.")),
        h("button.button.primary", { onclick: takeBack }, _("Take my seat back"))]);
  });
}
