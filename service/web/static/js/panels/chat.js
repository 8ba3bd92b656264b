// Table talk, among those who have a seat.
import { get, post } from "../api.js";
import { attempt, toast } from "../dialogs.js";
import { byId, h } from "../dom.js";
import { poll } from "../poll.js";
import { avatar } from "../seats.js";
import { _, language } from "../words.js";

const LENGTH = 500;
const when = new Intl.DateTimeFormat(language, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

const line = ({ seat, name, at, text }) =>
  h("li", null,
    h("p", null,
      h("span.mention", null, seat !== null && avatar(seat), h("bdi", null, name)), " ",
      h("time.muted", { datetime: at }, when.format(new Date(at)))),
    h("p", { dir: "auto" }, text));

export function mount(table) {
  const alone = table.view.players.every((player, seat) => player.bot || seat === table.seat);
  if (table.seat === null || alone) return;
  const path = `/matches/${table.id}/chat`;
  const readKey = `chat:${table.id}`;
  const messages = [];
  let loaded = false;
  const last = () => messages.at(-1)?.id ?? 0;

  const list = h("ol");
  const scroller = h("div.messages", { role: "log", "aria-label": _("Chat"), tabindex: 0 }, list);
  const input = h("input", { maxlength: LENGTH, required: true, autocomplete: "off", enterkeyhint: "send", "aria-label": _("Message"), placeholder: _("Message") });
  const unread = h("span.badge.urgent", { hidden: true });
  const panel = table.addTab({ id: "chat", title: _("Chat"), order: 30, onOpen: settle });

  function settle() {
    if (!panel.hidden) {
      localStorage.setItem(readKey, last());
      scroller.scrollTop = scroller.scrollHeight;
    }
    const read = Number(localStorage.getItem(readKey));
    const count = messages.filter(({ id, seat }) => id > read && seat !== table.seat).length;
    Object.assign(unread, { textContent: count, hidden: !count });
  }

  async function look() {
    const page = await get(path, { after: last() });
    const news = page.messages.filter(({ id }) => id > last());
    messages.push(...news);
    list.append(...news.map(line));
    if (news.length) settle();
    // On a phone the tab is out of sight, below the table.
    const heard = news.findLast(({ seat }) => seat !== table.seat);
    if (heard && loaded && panel.hidden) toast(`${heard.name}: ${heard.text}`);
    loaded = true;
    return news.length > 0;
  }

  const onsubmit = attempt(async () => {
    const text = input.value;
    await post(path, { text });
    // Whatever was typed while the message was on its way stays.
    input.value = input.value.replace(text, "");
    await look();
  });

  panel.classList.add("chat");
  panel.append(
    h("small.muted", null, _("Only those with a seat can read this.")),
    scroller,
    h("form", { onsubmit }, input, h("button.button", null, _("Send"))));
  byId("chat-tab").append(" ", unread);
  table.on("entry", poll(look));
}
