// When something that was missed is asked again: a mistake from a game, or a move of a drill.
import { DAY_MS } from "../ui/time.js";

/**
 * @typedef {object} Schedule
 * @property {number} streak Right answers in a row.
 * @property {number | null} due When to ask again; `null` once it is learnt or dismissed.
 */

/** Days until the next time, after one, two… right answers in a row. One more, and it is learnt. */
const INTERVALS = [1, 3, 7, 14, 30];
const AFTER_A_MISS_MS = 10 * 60_000;

/** @returns {Schedule} */
export const afterMiss = () => ({ streak: 0, due: Date.now() + AFTER_A_MISS_MS });

/** A right answer counts only when it is due, so that repeating it at once proves nothing. @param {Schedule} schedule @returns {Schedule} */
export function afterRight({ streak, due }) {
  if (due === null || due > Date.now()) return { streak, due };
  const days = INTERVALS[streak];
  return { streak: streak + 1, due: days ? Date.now() + days * DAY_MS : null };
}
