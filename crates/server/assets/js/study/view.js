// Drawing frames and the coach's marks on the page's board.
import { ReversiBoard } from "../board/board.js";
import { followSquareNames } from "../board/square-names.js";
import { countDiscs, marksOn, sideName } from "../board/squares.js";
import { dateOf } from "../ui/dates.js";
import { bdi, byId, find } from "../ui/dom.js";

/**
 * @import { BoardView, MarkKind } from "../board/board.js"
 * @import { Frame, Mark, MarkRole } from "#wire"
 * @typedef {NonNullable<BoardView["marks"]>} Marks
 */

/** @type {Record<MarkRole, MarkKind>} */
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

/** @param {Mark[]} marks @returns {Marks} */
export const reasonMarks = (marks) =>
  // eslint-disable-next-line no-restricted-properties -- a field of the answer, not Element.role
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

/** Scrolls as far as it takes to bring a part out from under the pinned board. @param {Element | null} part */
export function reveal(part) {
  part?.scrollIntoView({ block: "nearest" });
}

/** @param {Partial<Record<import("#wire").Color, string | null | undefined>>} names */
export function showNames({ black, white }) {
  find('.tally [data-color="black"] bdi', HTMLElement).textContent = black || sideName("black");
  find('.tally [data-color="white"] bdi', HTMLElement).textContent = white || sideName("white");
}

/** Shows where and when a game was played. @param {import("./details.js").Details} details */
export function showOccasion({ event, date }) {
  const parts = [event, dateOf(date)].flatMap((text) => (text ? [bdi(text)] : []));
  byId("occasion").replaceChildren(...parts);
}

/** The move numbers of a game's discs. @param {Frame[]} frames From its start. */
export const numbersOf = (frames) =>
  Object.fromEntries(frames.flatMap(({ last }, number) => (last ? [[last.square, number]] : [])));
