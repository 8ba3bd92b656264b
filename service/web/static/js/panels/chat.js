// Table talk, among those who have a seat.
import { address, call, get } from "../api.js";
import { toast } from "../dialogs.js";
import { h } from "../dom.js";
import { redraw } from "../draw.js";
import { handler } from "../handlers.js";
import { hasOtherPeople, marked, mention, shortened } from "../seats.js";
import { thisBrowser } from "../storage.js";
import { Draft } from "../table/draft.js";
import { ReadingPlace } from "../table/reading-place.js";
import { _, language } from "../words.js";

/** @import { Message } from "../types/api.js" */
/** @import { MakePanel } from "../types/panel.js" */

const LONGEST_MESSAGE = 500;
/** A toast lies over the table, so it has only the start of a long message. */
const LONGEST_TOAST = 60;
const TIME = new Intl.DateTimeFormat(language, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/**
 * @param {Message} message
 * @param {string} writer
 */
const line = ({ id, seat, at, text }, writer) =>
  h(
    "li",
    { key: id },
    h(
      "p",
      null,
      mention(seat, writer),
      " ",
      h("time.muted", { datetime: at }, TIME.format(new Date(at))),
    ),
    h("p", { dir: "auto" }, text),
  );

/**
 * @param {Message} message
 * @param {string} writer
 */
function announce({ text }, writer) {
  const letters = [...text];
  const start =
    letters.length > LONGEST_TOAST ? `${letters.slice(0, LONGEST_TOAST).join("")}…` : text;
  toast(_("%(name)s: %(message)s", { name: shortened(writer), message: start }));
}

/** @type {MakePanel} */
export const panel = (table) => {
  if (table.seat === null || !hasOtherPeople(table.view, table.seat)) return;
  const path = `/matches/${table.id}/chat`;
  const readKey = `chat:${table.id}`;
  const draft = new Draft(`draft:${table.id}:${table.seat}`);
  const place = new ReadingPlace(".messages");
  /** @type {Message[]} */
  let messages = [];
  let loaded = false;
  let lastRead = Number(thisBrowser.get(readKey));

  /** @param {Message} message */
  const writer = ({ seat, name, program }) =>
    marked(name, program, seat !== null && table.latestView.players[seat].number);
  const last = () => messages.at(-1)?.id ?? 0;
  const unread = () => messages.filter(({ id, seat }) => id > lastRead && seat !== table.seat);

  /** Redraw, with the reader's place kept. Messages count as read once their end is in sight. */
  function show() {
    redraw();
    place.restore();
    markRead();
  }

  function markRead() {
    if (table.tabs.open !== "chat" || !place.isAtEnd || last() <= lastRead) return;
    lastRead = last();
    thisBrowser.set(readKey, lastRead);
    redraw();
  }

  /** @param {{ messages: Message[], kept: number[] }} news As in the feed's event. */
  function take(news) {
    const [before, lastBefore] = [messages, last()];
    const known = new Map([...before, ...news.messages].map((each) => [each.id, each]));
    place.note();
    messages = news.kept.flatMap((id) => known.get(id) ?? []);
    show();
    const arrived = unread().findLast(({ id }) => id > lastBefore);
    if (loaded && arrived && table.tabs.open !== "chat") announce(arrived, writer(arrived));
    loaded = true;
    return JSON.stringify(messages) !== JSON.stringify(before);
  }

  async function fetch() {
    /** @type {{ messages: Message[] }} */
    const all = await get(path);
    return { ...all, kept: all.messages.map(({ id }) => id) };
  }

  function goToEnd() {
    place.goToEnd();
    markRead();
  }

  const onsubmit = handler(async () => {
    if (!draft.text) return;
    /** @type {Message} */
    const sent = await draft.send((text, press) =>
      call("POST", address(path), { text }, { "X-Potager-Press": press }),
    );
    // The feed brings it too, sooner or later.
    if (sent.id > last()) messages = [...messages, sent];
    goToEnd();
  });

  function onscroll() {
    place.note();
    markRead();
  }

  /** @param {string} text */
  function write(text) {
    draft.write(text);
    redraw();
  }

  const report = () => h("a.link", { href: `/m/${table.id}/report` }, _("Report"));

  const draw = () => [
    h("small.muted", null, _("Only those with a seat can read this."), report()),
    h(
      "div.messages",
      { role: "log", "aria-label": _("Chat"), tabindex: 0, onscroll },
      h(
        "ol",
        null,
        messages.map((each) => line(each, writer(each))),
      ),
    ),
    h(
      "form",
      { onsubmit },
      !place.isAtEnd &&
        unread().length > 0 &&
        h(
          "button.button.small.primary.to-end",
          { type: "button", onclick: goToEnd },
          _("New messages"),
        ),
      h("input", {
        value: draft.text,
        oninput: ({ target }) => write(target.value),
        maxlength: LONGEST_MESSAGE,
        autocomplete: "off",
        enterkeyhint: "send",
        "aria-label": _("Message"),
        placeholder: _("Message"),
      }),
      h("button.button", null, _("Send")),
    ),
  ];

  table.feed.follow("chat", { take, fetch });
  return {
    order: 30,
    tab: {
      id: "chat",
      icon: "chat",
      title: () => _("Chat"),
      unread: () => unread().length,
      draw,
      onOpen: show,
    },
  };
};
