// The study routes (docs/study-api.md) and the shapes of their answers.
import { api } from "../ui/api.js";

/**
 * @typedef {import("../board/squares.js").Color} Color
 * @typedef {"book" | "estimate" | "exact"} Kind
 * @typedef {"prescribed" | "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder"} Grade
 * @typedef {"win" | "draw" | "loss"} Prospect
 * @typedef {{ start: string | null, moves: string }} Transcript
 * @typedef {{ slug: string, title: string }} Lesson
 * @typedef {{ role: "bad" | "good" | "target" | "moves" | "discs" | "region", squares: string[] }} ReasonMark
 * @typedef {{ kind: string, text: string, lesson: Lesson, line: string[], marks: ReasonMark[] }} Reason
 * @typedef {{ square: string, score: number, kind: Kind, loss: number, line: string[] }} MoveValue
 * @typedef {MoveValue & { position: string, best: string[], text: string, reason: Reason | null }} Hint
 *
 * @typedef {object} Frame
 * @property {string} position
 * @property {string} board
 * @property {Color | null} to_move
 * @property {number} black
 * @property {number} white
 * @property {[number, number] | null} result
 * @property {Record<string, string[]>} flips
 * @property {{ color: Color, square: string, flips: string[], forces_pass: boolean } | null} last
 * @property {string | null} opening_moves
 * @property {Record<Color, string[]>} stable
 * @property {Record<Color, string[]>} frontier
 * @property {Record<Color, string[]>} mobility
 *
 * @typedef {Transcript & { frames: [Frame, ...Frame[]] }} Frames
 *
 * @typedef {object} Verdict
 * @property {string} position
 * @property {Color} color
 * @property {string} square
 * @property {Grade} grade
 * @property {boolean} correct
 * @property {number} loss
 * @property {number} score
 * @property {Kind} kind
 * @property {boolean} exact
 * @property {number} evaluation
 * @property {string[]} line
 * @property {[string, ...string[]]} best
 * @property {number} best_score
 * @property {Kind} best_kind
 * @property {string[]} best_line
 * @property {{ from: Prospect, to: Prospect } | null} result_change
 * @property {string} comment
 * @property {string | null} refutation
 * @property {Reason[]} reasons
 */

const CACHED_LINES = 200;
/** @type {Map<string, Promise<Frames>>} */
const lines = new Map();

/**
 * Every position of a game or a line.
 * @param {string | null} start
 * @param {string} [moves]
 * @param {string} [symmetry]
 * @returns {Promise<Frames>}
 */
export function positions(start, moves = "", symmetry) {
  const body = { start, moves, symmetry };
  const key = JSON.stringify(body);
  let answer = lines.get(key);
  if (!answer) {
    if (lines.size >= CACHED_LINES) lines.clear();
    answer = api("/api/positions", { body });
    lines.set(key, answer);
    answer.catch(() => lines.delete(key));
  }
  return answer;
}

/** @param {string} position @param {string} square @returns {Promise<Verdict>} */
export const judge = (position, square) => api("/api/judge", { body: { position, square } });
