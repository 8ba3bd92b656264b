// Lists of tournaments. The front page shows only those that are going on.
import { get, ignoreProblem } from "../api.js";
import { art, byId, h } from "../dom.js";
import { mount } from "../draw.js";
import { gameOf } from "../games.js";
import { redrawInPlace } from "../keep-place.js";
import { persistently } from "../loading.js";
import { poll } from "../poll.js";
import { formatName, isOver, progress } from "../tournament/words.js";
import { _ } from "../words.js";

/** @import { Tournaments, TournamentSummary } from "../types/api.js" */

const ON_THE_FRONT_PAGE = 4;

const root = byId("tournaments");
const showsAll = "all" in root.dataset;
/** @type {Tournaments | undefined} */
let lists;

/** @param {TournamentSummary} tournament */
function row(tournament) {
  const { id, name, you } = tournament;
  const game = gameOf(tournament.game);
  return h(
    "li",
    { key: id },
    h(
      "a.match-row",
      { href: `/t/${id}` },
      h("span.felt", { "data-game": game.id }, art(game.emblem ?? "seedling")),
      h(
        "span.who",
        null,
        h("b", null, h("bdi", null, name)),
        h("small", null, `${game.title} · ${formatName(tournament)}`),
      ),
      h(
        "span.badges",
        null,
        you.state === "paused" && !isOver(tournament) && h("span.badge.urgent", null, _("Paused")),
        h("span.badge", null, progress(tournament)),
      ),
    ),
  );
}

/** @type {(title: string, tournaments: TournamentSummary[], more?: unknown) => ReturnType<typeof h>} */
const section = (title, tournaments, more) =>
  h(
    "section.matches",
    { key: title },
    h("h2", null, title),
    h("ul", null, tournaments.map(row), more ? h("li.more", null, allLink) : null),
    h("p.none", null, _("There are none to show.")),
  );

const allLink = h("a.button.small", { href: "/tournaments" }, _("Find or organise a tournament"));

function draw() {
  if (!lists) return null;
  const { mine } = lists;
  const others = lists.public.filter(({ id }) => !mine.some((own) => own.id === id));
  if (showsAll)
    return [
      mine.length > 0 && section(_("My tournaments"), mine),
      section(_("Public tournaments"), others),
    ];
  const goingOn = [...mine, ...others].filter((each) => !isOver(each));
  return section(_("Tournaments"), goingOn.slice(0, ON_THE_FRONT_PAGE), true);
}

async function refresh() {
  lists = await get("/tournaments");
  redrawInPlace();
  return false;
}

mount(root, draw);
persistently(refresh).then(() => poll(refresh), ignoreProblem);
