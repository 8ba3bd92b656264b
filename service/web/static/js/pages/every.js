// The switches in the masthead.
import { call } from "../api.js";
import { attempt } from "../dialogs.js";
import { byId } from "../dom.js";

const page = document.documentElement.dataset;

byId("language")?.addEventListener("click", attempt(async () => {
  await call("POST", "/preferences", { lang: byId("language").value });
  location.reload();
}));

byId("theme")?.addEventListener("click", attempt(async () => {
  const dark = page.theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : page.theme === "dark";
  page.theme = dark ? "light" : "dark";
  await call("POST", "/preferences", { theme: page.theme });
}));
