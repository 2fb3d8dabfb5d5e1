// What the review says of one move: beside the board, on the board, and in the move list.
import { comparison, reasonList } from "../study/explanation.js";
import { marksOn, reasonMarks } from "../study/view.js";
import { costWords, GRADES, isFaulted, outlookWords } from "../study/words.js";
import { chip, element } from "../ui/dom.js";

/** @import { Verdict } from "../study/api.js" */

/** @param {Verdict} verdict */
export const gradeBadge = ({ grade }) =>
  element("span", { class: "badge", "data-tone": GRADES[grade].tone }, GRADES[grade].name);

/** @param {import("../study/line-player.js").LinePlayer} player @param {number} number @param {Verdict} verdict */
export function verdictParts(player, number, verdict) {
  const { color, square, position, reasons, comment, evaluation, kind, grade } = verdict;
  const cost = costWords(verdict);
  return [
    element(
      "header",
      {},
      element("h2", {}, chip(color), `Move ${number}: ${square} `, gradeBadge(verdict)),
      cost && element("p", { class: "muted" }, `${cost}.`),
    ),
    reasonList(player, position, reasons, comment),
    grade !== "prescribed" && comparison(player, verdict),
    element("p", { class: "muted" }, `After ${square}: ${outlookWords(evaluation, kind)}.`),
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
  const shown = reason?.marks.filter(
    ({ role }) => role === "target" || (endsHere && role !== "bad" && role !== "good"),
  );
  return [...reasonMarks(shown ?? []), ...marksOn([square], "bad"), ...marksOn(best, "good")];
}

/** @param {Verdict} verdict @returns {import("../board/move-list.js").ListedMove["note"]} */
export function listNote({ grade, loss }) {
  if (grade === "prescribed") return { text: "given" };
  return { text: loss ? `${grade} −${loss}` : grade, tone: GRADES[grade].tone };
}
