// Where a link lands. Its secret is used only at a press, since mail scanners run scripts too.
import { call, post } from "../api.js";
import { attempt } from "../dialogs.js";
import { byId } from "../dom.js";
import { _ } from "../words.js";

const secret = location.hash.slice(1);

async function signIn() {
  await call("POST", "/sign-in", { secret });
  location.replace("/");
}

const errands = {
  device: signIn,
  recover: signIn,
  async confirm() {
    finish(_("%(address)s is confirmed.", await post("/confirmations", { secret })));
  },
  async unsubscribe() {
    await post(`/unsubscribe/${encodeURIComponent(secret)}`);
    finish(_("Done. You will get no more of these notices."));
  },
};

function finish(outcome) {
  byId("outcome").textContent = outcome;
  byId("go").remove();
  byId("warning")?.remove();
  byId("onward").hidden = false;
  byId("onward").focus();
}

byId("go").onclick = attempt(async () => {
  try {
    await errands[byId("landing").dataset.purpose]();
  } catch (error) {
    if (!error.status || error.passing) throw error;
    finish(error.message);
  }
});

// A second link pasted into this tab differs only in its fragment, which loads nothing.
addEventListener("hashchange", () => location.reload());
if (!secret) finish(_("This link is not complete. Copy all of it and try again."));
