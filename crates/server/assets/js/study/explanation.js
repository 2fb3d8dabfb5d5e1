// The coach's reasons and lines, as parts of a page.
import { element } from "../ui/dom.js";
import { button } from "../ui/parts.js";
import { say } from "../ui/words.js";
import { lessonLink, sentence } from "./guide-links.js";
import { reasonMarks } from "./view.js";
import { signed } from "./words.js";

/**
 * @import { Color, Kind, Reason, Verdict } from "#wire"
 * @import { LinePlayer } from "./line-player.js"
 */

/** An estimate's line grows unreliable; an exact one is shown to the end. */
const ESTIMATED_MOVES = 9;

/**
 * Each reason's sentence, a button that shows it on the board, and its lesson.
 * @param {LinePlayer} player
 * @param {string} position
 * @param {Reason[]} reasons
 * @param {string} otherwise What to say when there are none.
 */
export function reasonList(player, position, reasons, otherwise) {
  if (reasons.length === 0) return sentence(otherwise);
  const items = reasons.map(({ text, lesson, line: squares, marks }) => {
    const line = { name: lesson.title, position, squares, marks: reasonMarks(marks) };
    const show = button(say("position-show-me"), () => player.play(line), { style: "small", symbol: "eye" });
    return element("li", {}, sentence(text), show, lessonLink(lesson));
  });
  return element("ul", { class: "reasons" }, ...items);
}

/**
 * A playable line under its name and its value for the mover.
 * @param {LinePlayer} player
 * @param {"played" | "best"} which
 * @param {{ position: string, color: Color, line: string[], score: number, kind: Kind }} move
 */
function valuedLine(player, which, { position, color, line, score, kind }) {
  const squares = kind === "exact" ? line : line.slice(0, ESTIMATED_MOVES);
  const meaning = say("position-kind-meaning", { kind });
  const value = element(
    "span",
    { title: meaning },
    element("b", {}, signed(score, kind)),
    " ",
    say("position-kind", { kind }),
  );
  return element(
    "div",
    { class: "valued-line" },
    element("p", {}, element("strong", {}, say("position-line-title", { which })), " ", value),
    player.controls({ name: say("position-line", { which }), position, squares }, color),
  );
}

/** The line of the move played, beside the best line if that is another. @param {LinePlayer} player @param {Verdict} verdict */
export function comparison(player, verdict) {
  const best = { ...verdict, line: verdict.best_line, score: verdict.best_score, kind: verdict.best_kind };
  return element(
    "div",
    { class: "comparison" },
    verdict.loss > 0 && valuedLine(player, "played", verdict),
    valuedLine(player, "best", best),
  );
}

/**
 * A playable line under its name.
 * @param {LinePlayer} player
 * @param {import("./line-player.js").Line & { name: string }} line
 * @param {Color} mover Who begins it.
 */
export const namedLine = (player, line, mover) =>
  element(
    "div",
    { class: "valued-line" },
    element("p", {}, element("strong", {}, line.name)),
    player.controls(line, mover),
  );
