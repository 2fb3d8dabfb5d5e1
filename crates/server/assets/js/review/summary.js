// The review at a glance: each side's figures and the turning points.

import { COLORS } from "../board/squares.js";
import { costWords } from "../study/words.js";
import { chip, element } from "../ui/dom.js";
import { pressable } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { gradeBadge } from "./verdict.js";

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

/** @param {Summary} summary @param {Record<import("#wire").Color, string>} names */
export function figures(summary, names) {
  const heads = COLORS.map((color) =>
    element("th", { scope: "col" }, chip(color), " ", element("bdi", {}, names[color])),
  );
  const rows = ROWS.map((key) =>
    element(
      "tr",
      { "data-figure": key },
      element(
        "th",
        { scope: "row", title: key.endsWith("loss") && say("report-figure-meaning", { key }) },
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
    element("tbody", {}, ...rows),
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
      { class: "turning-point" },
      chip(verdict.color),
      element("b", {}, `${index + 1}. ${verdict.square} `),
      gradeBadge(verdict),
      element("small", {}, ` ${costWords(verdict)}`),
    );
  });
  return element(
    "div",
    { class: "turning-points" },
    element("h3", { class: "eyebrow" }, say("report-turning-points")),
    ...(points.length ? points : [element("p", { class: "muted" }, say("report-no-turning-point"))]),
  );
}
