// What the archive says of one position: its moves, its years and its notable games.
import { gameItem } from "../archive/games.js";
import { counted, grouped, percent, resultsBar } from "../archive/results.js";
import { board } from "../study/view.js";
import { openingOf, signed } from "../study/words.js";
import { element, svgElement } from "../ui/dom.js";
import { aside } from "../ui/parts.js";
import { list, say } from "../ui/words.js";

/** @import { Exploration, ExploredMove, ExploredYear, NamedMove } from "#wire" */

/** A year with fewer games says nothing of how popular a move was. */
const FEWEST_IN_YEAR = 5;
/** So many of the book's moves are listed even if nobody played them. */
const BEST_OF_BOOK = 3;

/** A move's share of each year's games, as a small line. @param {ExploredMove} move @param {ExploredYear[]} years */
function trend(move, years) {
  const points = years.flatMap(({ year, games }, index) =>
    games >= FEWEST_IN_YEAR ? [{ year, share: (move.years[index] ?? 0) / games }] : [],
  );
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last) return null;
  const label = say("explorer-trend-meaning", {
    first: first.year,
    // biome-ignore lint/suspicious/noThenProperty: a value of the message, which nothing awaits.
    then: percent(first.share),
    last: last.year,
    now: percent(last.share),
  });
  const outline = points.map(
    ({ year, share }) => `${(year - first.year) / (last.year - first.year)},${1 - share}`,
  );
  const picture = svgElement("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" });
  picture.append(svgElement("polygon", { points: `0,1 ${outline.join(" ")} 1,1` }));
  return element("span", { class: "trend", role: "img", "aria-label": label, title: label }, picture);
}

/**
 * @param {NamedMove} move
 * @param {(square: string) => void} play
 * @param {(Node | string | null)[]} cells
 * @param {string | null} value `null` leaves it to the search.
 */
function row(move, play, cells, value) {
  const { square, twins } = move;
  const others = twins.filter((twin) => twin !== square);
  const name = element(
    "button",
    { type: "button", title: others.length > 0 && say("explorer-twins", { squares: list(others) }) },
    element("b", {}, square),
    " ",
    element("small", {}, openingOf(move)),
  );
  const created = element(
    "tr",
    {},
    element("th", { scope: "row" }, name),
    ...cells.map((cell) => element("td", {}, cell)),
    element("td", { "data-value": value === null && square }, value),
  );
  created.addEventListener("click", () => play(square));
  created.addEventListener(
    "pointerenter",
    ({ pointerType }) => pointerType === "mouse" && board.spotlight(square),
  );
  created.addEventListener("pointerleave", () => board.spotlight(undefined));
  return created;
}

/** @param {Exploration} exploration @param {(square: string) => void} play */
function table({ moves, years, book }, play) {
  const value = (/** @type {NamedMove} */ { square }) => {
    // The column is the book's or the search's, never a mix, since the two can differ.
    if (book.length === 0) return null;
    const valued = book.find((move) => move.square === square);
    return valued ? signed(valued.score, "book") : "";
  };
  const hasTrends = years.filter(({ games }) => games >= FEWEST_IN_YEAR).length > 1;
  const cells = (/** @type {ExploredMove} */ move) => [
    grouped(move.games),
    resultsBar(move),
    ...(hasTrends ? [trend(move, years)] : []),
  ];
  const played = moves.map((move) => row(move, play, cells(move), value(move)));
  const best = played.length ? book.slice(0, BEST_OF_BOOK) : book;
  const unplayed = best.filter(({ square }) => !moves.some((move) => move.square === square));
  const noGames = played.length ? [grouped(0), null, ...(hasTrends ? [null] : [])] : [];
  const rows = [...played, ...unplayed.map((move) => row(move, play, noGames, value(move)))];
  const counts = played.length
    ? [say("explorer-games"), say("explorer-results"), ...(hasTrends ? [say("explorer-trend")] : [])]
    : [];
  const headings = [
    say("explorer-move"),
    ...counts,
    book.length ? say("explorer-book") : say("explorer-value"),
  ];
  const head = element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text)));
  return (
    rows.length > 0 &&
    element(
      "table",
      { class: "explorer-moves", "data-played": played.length > 0 },
      element("thead", {}, head),
      element("tbody", {}, ...rows),
    )
  );
}

/** @param {ExploredYear[]} years */
function yearsChart(years) {
  const [first, last] = [years[0], years.at(-1)];
  if (!first || !last || first === last) return [];
  const peak = years.reduce((most, year) => (year.games > most.games ? year : most));
  const bars = Array.from({ length: last.year - first.year + 1 }, (_, index) => {
    const { year, games } = years.find((one) => one.year === first.year + index) ?? {
      year: first.year + index,
      games: 0,
    };
    const bar = element("i", { title: say("explorer-year", { year, ...counted(games) }) });
    bar.style.setProperty("--share", games ? `max(1px, ${(100 * games) / peak.games}%)` : "0%");
    return bar;
  });
  const label = say("explorer-years-meaning", { first: first.year, last: last.year, peak: peak.year });
  return [
    element("h3", { class: "eyebrow" }, say("explorer-years")),
    element(
      "p",
      { class: "years", role: "img", "aria-label": label },
      element("small", {}, `${first.year}`),
      element("span", {}, ...bars),
      element("small", {}, `${last.year}`),
    ),
    element("small", { class: "muted" }, say("explorer-peak", { year: peak.year, ...counted(peak.games) })),
  ];
}

/** @param {Exploration} exploration @param {(square: string) => void} play @param {string} remark */
export function explorationParts(exploration, play, remark) {
  const { years, notable } = exploration;
  return [
    Boolean(remark) && aside(remark),
    table(exploration, play),
    ...yearsChart(years),
    notable.length > 0 && element("h3", { class: "eyebrow" }, say("explorer-notable")),
    notable.length > 0 && element("ol", { class: "game-links" }, ...notable.map(gameItem)),
  ];
}
