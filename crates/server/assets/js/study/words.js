// How the study pages put values, grades and positions into words.
import { COLOR_NAMES, discs, opposite, whyIllegal } from "../board/squares.js";

/** @import { Frame, Grade, Kind, Verdict } from "./api.js" */

/** @type {Record<Grade, { name: string, tone?: "good" | "gold" | "bad" }>} */
export const GRADES = {
  prescribed: { name: "Given opening" },
  forced: { name: "Forced" },
  best: { name: "Best", tone: "good" },
  good: { name: "Good" },
  inaccuracy: { name: "Inaccuracy", tone: "gold" },
  mistake: { name: "Mistake", tone: "bad" },
  blunder: { name: "Blunder", tone: "bad" },
};

/** @type {Record<Kind, string>} */
export const KINDS = {
  book: "From the opening book",
  estimate: "The engine’s estimate of the final disc difference",
  exact: "The final disc difference with perfect play, proved to the end",
};

/** @param {{ grade: Grade }} verdict */
export const isError = ({ grade }) => grade === "mistake" || grade === "blunder";

/** Whether a move is bad enough to be shown beside a better one. @param {{ grade: Grade }} verdict */
export const isFaulted = (verdict) => isError(verdict) || verdict.grade === "inaccuracy";

/** Such as +4, −1.5 or 0. Tenths are noise in a large estimate. @param {number} score @param {Kind} kind */
export function signed(score, kind) {
  const size = Math.abs(score).toFixed(kind === "exact" || Math.abs(score) >= 10 ? 0 : 1);
  return Number(size) === 0 ? size : `${score > 0 ? "+" : "−"}${size}`;
}

/** @param {number} evaluation For Black. @param {Kind} kind */
export function outlookWords(evaluation, kind) {
  const leader = COLOR_NAMES[evaluation > 0 ? "black" : "white"];
  const margin = Math.round(Math.abs(evaluation));
  if (kind === "exact") return `${margin ? `${leader} wins by ${margin}` : "A draw"} with perfect play`;
  return margin ? `${leader} is better by about ${discs(margin)}` : "The game is level";
}

/** What a move cost, or nothing for one that is not to blame. @param {Verdict} verdict */
export function costWords({ grade, loss, exact, result_change: change }) {
  if (loss === 0 || grade === "prescribed") return "";
  const cost = `Loses ${exact ? "" : "about "}${discs(loss)}`;
  if (!change) return cost;
  if (exact) return `${cost}, and turns a ${change.from} into a ${change.to}`;
  return `${cost}, and probably the ${change.to === "loss" ? "game" : "win"}`;
}

/** Whose turn it is, or how the game ended. @param {Frame} frame */
export function turnWords({ to_move: mover, last, black, white, result }) {
  if (mover && last?.forces_pass)
    return `${COLOR_NAMES[opposite(mover)]} passes, ${COLOR_NAMES[mover]} to move`;
  if (mover) return `${COLOR_NAMES[mover]} to move`;
  const score = (/** @type {number[]} */ counts) => counts.toSorted((a, b) => b - a).join("–");
  const verdict = black === white ? "A draw" : `${COLOR_NAMES[black > white ? "black" : "white"]} wins`;
  const tournament = result && black + white < 64 ? ` (tournament score ${score(result)})` : "";
  return `${verdict}, ${score([black, white])}${tournament}`;
}

/** Why a square cannot be played. @param {Frame} frame @param {string} square */
export const whyNotIn = ({ board, to_move: mover }, square) =>
  mover ? whyIllegal(board, square, mover) : "The game is over.";

/** For screen readers. @param {Frame} frame */
export function frameWords(frame) {
  const { last } = frame;
  return `${last ? `${COLOR_NAMES[last.color]} played ${last.square}. ` : ""}${turnWords(frame)}.`;
}
