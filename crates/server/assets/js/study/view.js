// Drawing frames and the coach's marks on the page's board.
import { ReversiBoard } from "../board/board.js";
import { followSquareNames } from "../board/square-names.js";
import { countDiscs, withDiscs } from "../board/squares.js";
import { find } from "../ui/dom.js";

/**
 * @import { BoardView, MarkKind } from "../board/board.js"
 * @import { Frame, ReasonMark } from "./api.js"
 * @typedef {NonNullable<BoardView["marks"]>} Marks
 */

/** @type {Record<ReasonMark["role"], MarkKind>} */
const MARK_OF_ROLE = {
  bad: "bad",
  good: "good",
  target: "target",
  moves: "region",
  discs: "counted",
  region: "region",
};
const MOST_MOVES_ANIMATED = 2;

export const board = find("reversi-board", ReversiBoard);
let drawnDiscs = 0;

followSquareNames(find(".study-panel", HTMLElement), board);
// An empty board stands in while the first position loads, or if it cannot.
board.show({ board: "-".repeat(64) });

/** @param {string[]} squares @param {MarkKind} kind @returns {Marks} */
export const marksOn = (squares, kind) => squares.map((square) => ({ square, kind }));

/** @param {ReasonMark[]} marks @returns {Marks} */
export const reasonMarks = (marks) =>
  marks.flatMap(({ role, squares }) => marksOn(squares, MARK_OF_ROLE[role]));

/** Shows a view on the board, and its disc counts beside it. @param {BoardView} view */
export function showView(view) {
  const count = countDiscs(view.board);
  const discs = count.black + count.white;
  board.show(view, { animate: Math.abs(discs - drawnDiscs) <= MOST_MOVES_ANIMATED });
  drawnDiscs = discs;
  for (const [color, number] of Object.entries(count))
    find(`.tally [data-color="${color}"] b`, HTMLElement).textContent = `${number}`;
}

/** @param {Frame} frame @param {Partial<BoardView>} [extras] */
export function showFrame(frame, extras) {
  showView({ ...frame, ...extras });
}

/** Shows a legal move at once, while the server is asked what follows. @param {Frame} frame @param {string} square */
export function showMove(frame, square) {
  const flips = frame.flips[square] ?? [];
  showView({ board: withDiscs(frame.board, [square, ...flips], frame.to_move), last: { square, flips } });
}

/** @param {Partial<Record<import("./api.js").Color, string | null>>} names */
export function showNames({ black, white }) {
  find('.tally [data-color="black"] bdi', HTMLElement).textContent = black || "Black";
  find('.tally [data-color="white"] bdi', HTMLElement).textContent = white || "White";
}

/** The move numbers of a game's discs. @param {Frame[]} frames From its start. */
export const numbersOf = (frames) =>
  Object.fromEntries(frames.flatMap(({ last }, number) => (last ? [[last.square, number]] : [])));
