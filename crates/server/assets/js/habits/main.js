// Your habits: what the games that the player has reviewed have in common.

import { noteReviewed, ownGames, reviewed } from "../study/reviewed.js";
import { api } from "../ui/api.js";
import { momentWords } from "../ui/dates.js";
import { byId, chip, element } from "../ui/dom.js";
import { aside, buttonRow, failure, iconButton, linkButton, refill, waiting } from "../ui/parts.js";
import { siteAddress } from "../ui/site-address.js";
import { language, list, say } from "../ui/words.js";

/** @import { Habits } from "#wire" */

const GAMES_DRAWN = 20;
const tenths = new Intl.NumberFormat(language, { minimumFractionDigits: 1 });

/** @param {"width" | "height"} way @param {number} value @param {number} most */
function bar(way, value, most) {
  const filled = element("i");
  filled.style[way] = `${(100 * value) / (most || 1)}%`;
  return filled;
}

/** @param {{ name: Node | string, loss: number, note?: string }[]} rows */
function lossRows(rows) {
  const most = Math.max(...rows.map(({ loss }) => loss));
  return rows.map(({ name, loss, note }) =>
    element(
      "li",
      {},
      element("span", {}, name, note && element("small", {}, ` ${note}`)),
      element("b", {}, say("position-lost-discs", { discs: loss })),
      bar("width", loss, most),
    ),
  );
}

/** @param {Habits["next"]} next */
function nextStep(next) {
  if (!next) return [element("p", {}, say("habits-flawless"))];
  const { lesson, theme, stage, loss: discs, games } = next;
  return [
    element("h3", {}, lesson.title),
    element("p", {}, say("habits-next-why", { stage: stage ?? "none", discs, games })),
    buttonRow(
      linkButton(say("habits-read"), siteAddress(`/learn/${lesson.slug}`), {
        style: "primary",
        symbol: "book",
      }),
      theme &&
        linkButton(
          say("habits-practise", { title: theme.title }),
          siteAddress(`/puzzles?theme=${theme.slug}`),
          { symbol: "target" },
        ),
    ),
  ];
}

/** Two lessons are named like stages, whose totals stand beside theirs and differ. @param {import("#wire").LessonLink} lesson */
function causeName({ slug, title }) {
  if (slug === "opening") return say("habits-early-edge");
  return slug === "endgame" ? say("habits-last-moves") : title;
}

/** @param {Habits} habits */
function trendParts({ trend, games }) {
  const drawn = games.slice(-GAMES_DRAWN);
  const most = Math.max(...drawn);
  const values = list(drawn.map((value) => tenths.format(value)));
  return [
    element(
      "p",
      {},
      trend
        ? say("habits-trend", {
            ...trend,
            now: tenths.format(trend.now),
            before: tenths.format(trend.before),
          })
        : say("habits-no-trend"),
    ),
    element(
      "div",
      { class: "columns", role: "img", "aria-label": say("habits-chart", { values }) },
      ...drawn.map((value) => element("span", { title: tenths.format(value) }, bar("height", value, most))),
    ),
    aside(say("habits-chart-key", { most: tenths.format(most) })),
  ];
}

/** @param {ReturnType<typeof ownGames>[number]} game @param {number} perMove */
function gameRow({ key, side, address, added }, perMove) {
  const name = say("habits-game", { color: side, date: momentWords(added) });
  const remove = () => noteReviewed(key, { side: null, ledger: null, address });
  return element(
    "li",
    {},
    element("a", { href: address }, chip(side), " ", name),
    element("small", {}, say("habits-per-move", { discs: tenths.format(perMove) })),
    iconButton("trash", say("habits-remove", { name }), remove),
  );
}

/** @param {Habits} habits @param {ReturnType<typeof ownGames>} games */
function draw(habits, games) {
  byId("extent").textContent = say("habits-extent", { games: games.length, discs: habits.loss });
  refill(byId("next"), ...nextStep(habits.next));
  refill(byId("trend"), ...trendParts(habits));
  const stages = habits.stages.map(({ stage, loss, per_move }) => ({
    name: say("habits-stage", { stage }),
    note: say("habits-per-move", { discs: tenths.format(per_move) }),
    loss,
  }));
  refill(byId("stages"), ...lossRows(stages));
  const causes = habits.causes.map(({ lesson, loss, games: count }) => ({
    name: element("a", { href: siteAddress(`/learn/${lesson.slug}`) }, causeName(lesson)),
    note: say("habits-in-games", { count }),
    loss,
  }));
  refill(
    byId("causes"),
    ...lossRows([...causes, { name: say("habits-unexplained"), loss: habits.unexplained }]),
  );
  refill(byId("games"), ...games.map((game, index) => gameRow(game, habits.games[index] ?? 0)).reverse());
}

let latest = 0;

async function load() {
  const [games, status, turn] = [ownGames(), byId("status"), ++latest];
  byId("no-games").hidden = games.length > 0;
  byId("habits").hidden ||= games.length === 0;
  refill(status, games.length > 0 && byId("habits").hidden && waiting(say("habits-adding-up")));
  if (games.length === 0) return byId("extent").replaceChildren();
  try {
    /** @type {Habits} */
    const habits = await api("/api/habits", { body: { games: games.map(({ ledger }) => ledger) } });
    if (turn !== latest) return;
    draw(habits, games);
    byId("habits").hidden = false;
    refill(status);
  } catch (error) {
    if (turn === latest) refill(status, failure(error, load));
  }
}

reviewed.subscribe(load);
// A page that Back brings out of memory has missed the reviews since.
addEventListener("pageshow", ({ persisted }) => persisted && load());
load();
