// What follows from a game's state: its boards, and who may move.
import { withDiscs } from "../board/squares.js";

/** @import { Color, Role, State, TurnState } from "#wire" */

/** @param {string} start @param {TurnState[]} turns */
export function boardAfter(start, turns) {
  return turns.reduce(
    (cells, { color, square, flips }) => withDiscs(cells, [square, ...flips], color),
    start,
  );
}

/** @param {Role | null} you @param {Color | null} color */
export const plays = (you, color) => color !== null && (you === color || you === "both");

/** Whether the game ended without ever being a contest. @param {State} state */
export const calledOff = ({ ending }) => ending === "aborted" || ending === "expired";
