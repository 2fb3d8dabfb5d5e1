// The solver's record, which stays in the browser.
import { Stored } from "../ui/storage.js";
import { DAY_MS } from "../ui/time.js";

/**
 * @typedef {{ id: string, theme: string, solved: boolean, gain?: number }} Attempt `gain` is what it did to the rating.
 *
 * @typedef {object} Progress
 * @property {number | null} rating `null` until the first attempt.
 * @property {Attempt[]} attempts The first attempt at each puzzle, the one met longest ago first.
 * @property {{ date: string, streak: number } | null} daily The last daily puzzle solved, and the days in a row.
 * @property {Record<string, string>} revealed By puzzle, the date on which its answer was last asked for.
 */

export const progress = new Stored("puzzles", {
  initial: /** @type {Progress} */ ({ rating: null, attempts: [], daily: null, revealed: {} }),
});

/** The date in UTC, such as 2026-12-25. @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** The local date. */
export const today = () => dateAt(Date.now() - new Date().getTimezoneOffset() * 60_000);

/** @param {string} date */
const dayBefore = (date) => dateAt(Date.parse(date) - DAY_MS);

/** Only the first meeting with a puzzle counts for the record. @param {Attempt} attempt @param {number} rating */
export function noteAttempt(attempt, rating) {
  progress.update((record) => {
    const earlier = record.attempts.find(({ id }) => id === attempt.id);
    const others = record.attempts.filter((other) => other !== earlier);
    const kept = earlier ?? { ...attempt, gain: rating - (record.rating ?? rating) };
    return { ...record, rating: earlier ? record.rating : rating, attempts: [...others, kept] };
  });
}

/** @param {string} id */
export function noteRevealed(id) {
  progress.update((record) => ({ ...record, revealed: { ...record.revealed, [id]: today() } }));
}

/** Whether a daily puzzle's answer has been shown since its day began. @param {string} id @param {string} date */
export const isSpoiled = (id, date) => (progress.get().revealed[id] ?? "") >= date;

/** Days in a row on which the daily puzzle was solved. That of `date` may be still to come. */
export function dailyStreak(date = today()) {
  const { daily } = progress.get();
  return daily && [date, dayBefore(date)].includes(daily.date) ? daily.streak : 0;
}

export const dailyDone = (date = today()) => progress.get().daily?.date === date;

/** Credits a daily puzzle to its own date, whatever the clock says by now. @param {string} id @param {string} date */
export function noteDailySolved(id, date) {
  const last = progress.get().daily?.date ?? "";
  // A date beyond tomorrow came from a wrong clock, and must not hold up the streak.
  const overtaken = last >= date && dayBefore(last) <= today();
  if (overtaken || isSpoiled(id, date)) return;
  progress.update((record) => ({ ...record, daily: { date, streak: dailyStreak(date) + 1 } }));
}
