// The review at a glance: the turning points, each side's worst moves and figures, and how much is exact.

import { COLORS } from "../board/squares.js";
import { costWords } from "../study/words.js";
import { bdi, chip, element } from "../ui/dom.js";
import { aside, pressable, waiting } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { gradeBadge, lossFigure } from "./verdict.js";

/** @import { Summary, Verdict } from "#wire" */

const ROWS = /** @type {const} */ ([
  "loss",
  "endgame_loss",
  "best",
  "good",
  "inaccuracies",
  "mistakes",
  "blunders",
]);

/**
 * @param {Summary} summary
 * @param {Verdict[]} verdicts
 * @param {Record<import("#wire").Color, string>} names
 * @param {(ply: number) => void} go
 */
export function figures(summary, verdicts, names, go) {
  /** @param {number} number */
  function worstMove(number) {
    const verdict = verdicts[number - 1];
    if (!verdict) return null;
    const attributes = { class: "worst-move", title: costWords(verdict), "data-key": number };
    const move = element("span", {}, `${number}. ${verdict.square}`);
    return pressable(() => go(number), attributes, move, " ", element("b", {}, lossFigure(verdict)));
  }
  const worst = element(
    "tr",
    { "data-figure": "worst" },
    element("th", { scope: "row" }, say("report-worst")),
    ...COLORS.map((color) => {
      const moves = summary[color].worst.map(worstMove);
      return element(
        "td",
        { "data-zero": !moves.length },
        ...(moves.length ? moves : [say("report-no-worst")]),
      );
    }),
  );
  const heads = COLORS.map((color) => element("th", { scope: "col" }, chip(color), " ", bdi(names[color])));
  const rows = ROWS.map((key) =>
    element(
      "tr",
      { "data-figure": key },
      element(
        "th",
        { scope: "row", title: key === "endgame_loss" && say("report-endgame-meaning") },
        say("report-figure", { key }),
      ),
      ...COLORS.map((color) =>
        element("td", { "data-zero": !summary[color][key] }, `${summary[color][key]}`),
      ),
    ),
  );
  return element(
    "table",
    { class: "figures", "aria-label": say("report-figures") },
    element("thead", {}, element("tr", {}, element("td"), ...heads)),
    element("tbody", {}, worst, ...rows),
  );
}

/**
 * They do not name the better move, which would spoil the retry.
 * @param {Summary} summary
 * @param {Verdict[]} verdicts
 * @param {(ply: number) => void} go
 */
export function turningPoints(summary, verdicts, go) {
  const points = verdicts.flatMap((verdict, index) => {
    if (!summary.turning_points.includes(index + 1)) return [];
    return pressable(
      () => go(index + 1),
      { class: "turning-point", "data-key": index + 1 },
      chip(verdict.color),
      element("b", {}, `${index + 1}. ${verdict.square} `),
      gradeBadge(verdict),
      element("small", {}, ` ${costWords(verdict)}`),
    );
  });
  if (points.length === 0) return null;
  return element(
    "div",
    { class: "turning-points" },
    element("h3", { class: "eyebrow" }, say("report-turning-points")),
    ...points,
  );
}

/** @param {import("./report.js").Report} report */
export function exactness({ exactFrom, solving }) {
  if (solving.length) return waiting(say("report-solving", { count: solving.length }));
  return aside(say("report-exact-from", { number: exactFrom ?? 0 }));
}
