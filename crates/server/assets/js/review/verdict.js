// What the review says of one move: beside the board, on the board, and in the move list.
import { marksOn } from "../board/squares.js";
import { comparison, reasonList } from "../study/explanation.js";
import { reasonMarks } from "../study/view.js";
import { costWords, GRADE_TONES, isFaulted, isWipeOut, outlookWords, signed } from "../study/words.js";
import { chip, element } from "../ui/dom.js";
import { aside } from "../ui/parts.js";
import { say } from "../ui/words.js";

/** @import { Verdict } from "#wire" */

/** Whether its grade rests on an estimate. @param {Verdict} verdict */
const isEstimate = ({ exact, grade }) => !exact && grade !== "prescribed" && grade !== "forced";

/** Such as −8, or ≈−8 for an estimate. @param {Verdict} verdict */
export const lossFigure = (verdict) =>
  isWipeOut(verdict)
    ? say("report-loss-of-all")
    : say("report-loss", { loss: signed(-verdict.loss), exact: verdict.exact });

/** @param {Verdict} verdict */
export const gradeBadge = ({ grade }) =>
  element("span", { class: "badge", "data-tone": GRADE_TONES[grade] }, say("report-grade", { grade }));

/** @param {import("../study/line-player.js").LinePlayer} player @param {number} number @param {Verdict} verdict @param {boolean} solving Whether an exact one is on its way. */
export function verdictParts(player, number, verdict, solving) {
  const { color, square, position, reasons, comment, evaluation, kind, grade } = verdict;
  const cost = costWords(verdict);
  return [
    element(
      "header",
      {},
      element("h2", {}, chip(color), say("report-move", { number, square }), " ", gradeBadge(verdict)),
      cost && aside(cost),
      isEstimate(verdict) && aside(say("report-estimate", { solving })),
    ),
    reasonList(player, position, reasons, comment),
    reasons[0]?.kind === "misses_result" && element("p", {}, say("report-no-cause")),
    grade !== "prescribed" && comparison(player, verdict),
    aside(say("report-outlook", { square, outlook: outlookWords(evaluation, kind) })),
  ];
}

/**
 * The marks for the board just after the move. Those that the first reason draws further down its line wait for "Show me".
 * @param {Verdict} verdict
 */
export function verdictMarks(verdict) {
  const {
    square,
    best,
    grade,
    reasons: [reason],
  } = verdict;
  if (grade === "best") return marksOn([square], "good");
  if (!isFaulted(verdict)) return [];
  const endsHere = reason?.line.join("") === square;
  const shown = reasonMarks(reason?.marks ?? []).filter(
    ({ kind }) => kind === "target" || (endsHere && kind !== "bad" && kind !== "good"),
  );
  return [...shown, ...marksOn([square], "bad"), ...marksOn(best, "good")];
}

/** @param {Verdict} verdict @returns {import("../board/move-list.js").ListedMove["note"]} */
export function listNote(verdict) {
  const { grade, correct } = verdict;
  const text = correct
    ? say("report-note", { grade })
    : say("report-note-with-loss", { grade, loss: lossFigure(verdict) });
  return { text, tone: GRADE_TONES[grade] };
}
