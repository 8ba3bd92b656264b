// Where the reader's notices go, and which.
import { asProblem, post, send } from "../api.js";
import { openDialog } from "../dialogs.js";
import { byId, fieldValue, h } from "../dom.js";
import { redraw } from "../draw.js";
import { attempt, handler } from "../handlers.js";
import { _ } from "../words.js";
import { deviceName } from "./devices.js";
import { canPush, subscribeToPush } from "./push.js";
import { row } from "./row.js";
import { change, refresh } from "./state.js";

/** @import { Subscription } from "../types/api.js" */
/** @import { FormEvent } from "../types/dom.js" */
/** @import { Account } from "./state.js" */

const KINDS = {
  your_turn: _("Your turn"),
  time_is_short: _("Time is short"),
  match_over: _("Match over"),
  stood_in: _("A bot takes my seat"),
  rematch_offered: _("Rematch offered"),
  challenged: _("I am challenged"),
  challenge_declined: _("Challenge declined"),
  challenge_lapsed: _("Challenge lapsed"),
  tournament_paused: _("Paused in a tournament"),
  tournament_over: _("Tournament over"),
};
const LANGUAGES = { en: "English", "zh-Hant": "中文" };

let saving = Promise.resolve();

/**
 * @param {Subscription} subscription
 * @param {Account} account
 */
function describe({ channel, url, device }, { devices, email }) {
  if (channel === "webhook") return { title: _("Webhook"), note: new URL(url ?? "").host };
  if (channel === "email") {
    return {
      title: _("Email"),
      note: email.address ?? _("Starts once your address is confirmed."),
    };
  }
  const to = devices.find(({ id }) => id === device);
  return {
    title: _("Browser notifications"),
    note: to && (to.current ? _("This device") : deviceName(to)),
  };
}

/**
 * Show a change at once. Saves queue up, so that a quick second tick is not lost.
 * @param {Subscription} subscription
 * @param {Partial<Subscription>} changed
 */
function save(subscription, changed) {
  const { id, kinds, language } = Object.assign(subscription, changed);
  const path = `/me/subscriptions/${id}`;
  async function write() {
    if (!kinds.length) return send("DELETE", path).finally(refresh);
    await send("PATCH", path, { kinds, language }).catch(async (error) => {
      await refresh();
      throw error;
    });
  }
  saving = saving.then(() => attempt(write));
  redraw();
}

/**
 * @param {Subscription} subscription
 * @param {string} label
 */
function wishes(subscription, label) {
  const { kinds, language } = subscription;
  const boxes = Object.entries(KINDS).map(([kind, title]) => {
    const checked = kinds.includes(kind);
    const toggled = checked ? kinds.filter((each) => each !== kind) : [...kinds, kind];
    const onchange = () => save(subscription, { kinds: toggled });
    return h("label.option", null, h("input", { type: "checkbox", checked, onchange }), title);
  });
  return h(
    "form.wishes",
    { "aria-label": label },
    boxes,
    h(
      "select",
      {
        "aria-label": _("Language of these notices"),
        value: language,
        onchange: ({ target }) => save(subscription, { language: target.value }),
      },
      Object.entries(LANGUAGES).map(([value, name]) => h("option", { value, lang: value }, name)),
    ),
  );
}

/** @param {Account} account */
export function subscriptionRows(account) {
  return account.subscriptions.map((subscription) => {
    const { id, secret, failing } = subscription;
    const { title, note } = describe(subscription, account);
    const onclick = change(() => send("DELETE", `/me/subscriptions/${id}`));
    return row(
      { key: id, title, note },
      { label: _("Remove"), onclick },
      failing && h("small.fault", null, _("The last notice did not get through.")),
      wishes(subscription, `${title} ${note}`),
      secret &&
        h(
          "details",
          null,
          h("summary", null, _("Signing secret")),
          h("input", { value: secret, readonly: true, "aria-label": _("Signing secret") }),
        ),
    );
  });
}

/** @param {Account} account */
export function channelButtons({ channels, subscriptions, devices, email, push_key }) {
  const here = devices.find(({ current }) => current)?.id;
  const pushesHere = subscriptions.some(({ device }) => device === here);
  const emails = subscriptions.some(({ channel }) => channel === "email");
  /** @type {(label: string, work: () => Promise<unknown>) => ReturnType<typeof h>} */
  const button = (label, work) => h("button.button", { onclick: change(work) }, label);

  async function byEmail() {
    await post("/me/subscriptions", { channel: "email" });
    if (!email.address && !email.pending) byId("set-email").querySelector("input")?.focus();
  }

  return [
    canPush && !pushesHere && button(_("Notify this device"), () => subscribeToPush(push_key)),
    channels.includes("email") && !emails && button(_("Email me"), byEmail),
    button(_("Add a webhook"), addWebhook),
  ];
}

function addWebhook() {
  // Shown in the dialog, since a toast would lie behind it.
  let fault = "";
  const onsubmit = handler(async (/** @type {FormEvent} */ { target }) => {
    try {
      await post("/me/subscriptions", { channel: "webhook", url: fieldValue(target, "url") });
      dialog.close();
    } catch (error) {
      fault = asProblem(error).message;
    }
  });
  const dialog = openDialog(_("Add a webhook"), () =>
    h(
      "form.stack",
      { onsubmit },
      h(
        "p",
        null,
        _(
          "Paste a Discord or Slack webhook address, or one of your own. Notices never show your cards.",
        ),
      ),
      h(
        "label.field",
        null,
        _("Webhook address"),
        h("input", {
          name: "url",
          inputmode: "url",
          autocomplete: "off",
          placeholder: "https://",
          required: true,
        }),
      ),
      h("p", { role: "alert" }, fault),
      h("button.button.primary", null, _("Add")),
    ),
  );
  return dialog.closed;
}
