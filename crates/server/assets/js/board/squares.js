// Names for squares and colours. The rules are not here: the server says what is legal and what turns.
import { say } from "../ui/words.js";

/** @import { Color } from "#wire" */

export const FILES = "abcdefgh";
export const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)}`;
/** @type {Color[]} */
export const COLORS = ["black", "white"];

/** A side's name where it stands alone, as in a table. @param {Color} color */
export const sideName = (color) => say("board-side", { color });

/** @param {Color} color @returns {Color} */
export const opposite = (color) => (color === "black" ? "white" : "black");

/** @param {string} square */
export const columnOf = (square) => FILES.indexOf(square.charAt(0));

/** @param {string} square */
export const rowOf = (square) => Number(square.charAt(1)) - 1;

/** @param {number} column @param {number} row */
export const squareAt = (column, row) => `${FILES.charAt(column)}${row + 1}`;

/** @param {string} square */
const cellOf = (square) => rowOf(square) * 8 + columnOf(square);

/**
 * @param {string} cells 64 of `X`, `O` and `-`.
 * @param {string} square
 * @returns {Color | null}
 */
export function discAt(cells, square) {
  const cell = cells[cellOf(square)];
  return cell === "X" ? "black" : cell === "O" ? "white" : null;
}

/**
 * The same cells with `color` on the given squares, or nothing on them for `null`.
 * @param {string} cells
 * @param {string[]} squares
 * @param {Color | null} color
 */
export function withDiscs(cells, squares, color) {
  const changed = [...cells];
  for (const square of squares) changed[cellOf(square)] = color ? { black: "X", white: "O" }[color] : "-";
  return changed.join("");
}

/**
 * The board just after one of a frame's legal moves, before the server has said what follows.
 * @param {{ board: string, to_move: Color | null, flips: Record<string, string[]> }} frame
 * @param {string} square
 */
export function afterMove({ board, to_move: mover, flips: legal }, square) {
  const flips = legal[square] ?? [];
  return { board: withDiscs(board, [square, ...flips], mover), last: { square, flips } };
}

/** @param {string[]} squares @param {import("./board.js").MarkKind} kind */
export const marksOn = (squares, kind) => squares.map((square) => ({ square, kind }));

/** @param {string} cells */
export function countDiscs(cells) {
  return { black: cells.split("X").length - 1, white: cells.split("O").length - 1 };
}

/**
 * Why `side` cannot play on a square that is not among its legal moves.
 * @param {string} cells
 * @param {string} square
 * @param {Color} side
 */
export function whyIllegal(cells, square, side) {
  return discAt(cells, square)
    ? say("board-taken", { square })
    : say("board-turns-nothing", { square, color: side });
}
