// What a table offers of its record: the commitment, a download, forks and reviews.
// The heavier parts load when they are first wanted.
import { attempt, openDialog } from "../dialogs.js";
import { byId, h } from "../dom.js";
import { downloadLink, seal, whatItProves } from "../records/seal.js";
import { _ } from "../words.js";
import { openUntil } from "./replay.js";

function showOrigin(table) {
  const { origin } = table.view;
  if (origin?.kind === "import") {
    table.addNotice(h("p.notice", null, _("An imported record. Its moves have been verified, but its names are the file's own word.")));
  } else if (origin?.match) {
    table.addButton({ label: _("Original match"), onclick: () => location.assign(`/m/${origin.match}`), order: 22 });
  }
}

function mountReview(table) {
  let review;
  const onOpen = async () => {
    review ??= import("../review/panel.js").then(({ reviewIn }) => reviewIn(panel, table));
    (await review).open();
  };
  const panel = table.addTab({ id: "review", title: _("Review"), order: 60, onOpen });
  const onclick = ({ target }) => {
    target.closest("dialog")?.close();
    byId("review-tab").click();
    byId("review-tab").focus();
    byId("side").scrollIntoView({ block: "nearest" });
  };
  return () => h("button.button", { onclick }, _("Review"));
}

export function mount(table) {
  showOrigin(table);
  const reviewButton = mountReview(table);

  // In a replay the view on screen is from before the seed was shown.
  let latest = table.view;
  const showSeal = () => openDialog(_("A fair deal"), seal(latest), whatItProves(), latest.seed && downloadLink(latest));
  table.addButton({ label: _("A fair deal"), onclick: showSeal, order: 80 });

  const onclick = attempt(async () => (await import("../records/fork.js")).offerFork(table));
  const fork = table.addButton({ label: _("Play on from here"), onclick, order: 20 });
  table.on("view", (view) => {
    if (view.seq >= latest.seq) latest = view;
    fork.hidden = table.live || !view.table || view.seq > openUntil(table.log);
  });

  table.resultExtras.push((view) => view.seed && [seal(view), h("div.buttons.after-seal", null, reviewButton(), downloadLink(view))]);
  table.endExtras.push((view) => view.table && reviewButton());
}
