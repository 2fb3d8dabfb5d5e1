// Arrows and circles. A link or a file carries them inside the comment, as `[%cal Gf5d6] [%csl Gc4]`.
import { columnOf, rowOf, squareAt } from "../board/squares.js";
import { find, svgElement } from "../ui/dom.js";
import { say } from "../ui/words.js";

/**
 * @typedef {object} Drawing A circle begins and ends on the same square.
 * @property {string} from
 * @property {string} to
 * @property {string} [color] The letter that another program gave it, which is kept but not shown.
 */

const COMMAND = /\[%(?:cal\s+((?:[GRYB](?:[a-h][1-8]){2}[,\s]*)+)|csl\s+((?:[GRYB][a-h][1-8][,\s]*)+))\]/g;
/** In squares. */
const [SHAFT, HEAD, HEAD_LENGTH, RING] = [0.07, 0.2, 0.28, 0.43];
/** An arrow stops this far from the middle of each square, where a value may stand. */
const CLEARANCE = 0.3;

/** @param {string} comment @returns {{ text: string, drawings: Drawing[] }} */
export function splitComment(comment) {
  const items = [...comment.matchAll(COMMAND)].flatMap(
    ([, arrows, circles]) => (arrows ?? circles)?.match(/[GRYB](?:[a-h]\d)+/g) ?? [],
  );
  const drawings = items.map((item) => ({
    color: item.charAt(0),
    from: item.slice(1, 3),
    to: item.slice(-2),
  }));
  return { text: comment.replace(COMMAND, "").trim(), drawings };
}

/** @param {string} text @param {Drawing[]} drawings */
export function joinComment(text, drawings) {
  const lists = {
    cal: drawings.flatMap(({ color = "G", from, to }) => (from === to ? [] : [color + from + to])),
    csl: drawings.flatMap(({ color = "G", from, to }) => (from === to ? [color + from] : [])),
  };
  const commands = Object.entries(lists).flatMap(([name, items]) =>
    items.length ? [`[%${name} ${items}]`] : [],
  );
  return [text, ...commands].join(" ").trim();
}

/** @param {Drawing} drawing */
export const drawingWords = ({ from, to }) => say("studies-drawing", { from, to, circle: from === to });

/** @param {Drawing} drawing @param {"rotate_right" | "mirror_columns"} symmetry @returns {Drawing} */
export function turnDrawing(drawing, symmetry) {
  const turn = (/** @type {string} */ square) =>
    symmetry === "rotate_right"
      ? squareAt(7 - rowOf(square), columnOf(square))
      : squareAt(7 - columnOf(square), rowOf(square));
  return { ...drawing, from: turn(drawing.from), to: turn(drawing.to) };
}

/** @param {Drawing} drawing */
function shapeOf({ from, to }) {
  const [x, y] = [columnOf(from) + 0.5, rowOf(from) + 0.5];
  if (from === to) return svgElement("circle", { cx: x, cy: y, r: RING });
  const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  const [length, degrees] = [Math.hypot(across, down), (Math.atan2(down, across) * 180) / Math.PI];
  const tip = length - CLEARANCE;
  const neck = tip - HEAD_LENGTH;
  return svgElement("path", {
    d: `M${CLEARANCE} ${-SHAFT}H${neck}V${-HEAD}L${tip} 0L${neck} ${HEAD}V${SHAFT}H${CLEARANCE}z`,
    transform: `translate(${x} ${y}) rotate(${degrees})`,
  });
}

/** Replaces what is drawn over a board that has been shown. @param {HTMLElement} board @param {Drawing[]} drawings */
export function showDrawings(board, drawings) {
  board.querySelector(".drawings")?.remove();
  if (drawings.length === 0) return;
  const layer = svgElement("svg", { class: "drawings", viewBox: "0 0 8 8", "aria-hidden": "true" });
  layer.append(...drawings.map(shapeOf));
  find(".board", HTMLElement, board).prepend(layer);
}
