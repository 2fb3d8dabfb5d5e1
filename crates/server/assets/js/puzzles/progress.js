// The solver's record, which stays in the browser.
import { Stored } from "../ui/storage.js";

/**
 * @typedef {{ id: string, theme: string, solved: boolean }} Attempt
 *
 * @typedef {object} Progress
 * @property {number | null} rating `null` until the first attempt.
 * @property {Attempt[]} attempts The first attempt at each puzzle, the one met longest ago first.
 * @property {{ date: string, streak: number } | null} daily The last daily puzzle solved, and the days in a row.
 */

export const progress = new Stored("puzzles", {
  initial: /** @type {Progress} */ ({ rating: null, attempts: [], daily: null }),
});

/** The local date, such as 2026-12-25. */
export function dateText(daysAgo = 0) {
  const day = new Date();
  day.setDate(day.getDate() - daysAgo);
  return [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => `${part}`.padStart(2, "0"))
    .join("-");
}

/** Only the first meeting with a puzzle counts for the record. @param {Attempt} attempt @param {number} rating */
export function noteAttempt(attempt, rating) {
  progress.update((record) => {
    const earlier = record.attempts.find(({ id }) => id === attempt.id);
    const others = record.attempts.filter((other) => other !== earlier);
    return { ...record, rating: earlier ? record.rating : rating, attempts: [...others, earlier ?? attempt] };
  });
}

/** Days in a row on which the daily puzzle was solved. Today's may be still to come. */
export function dailyStreak() {
  const { daily } = progress.get();
  return daily && [dateText(), dateText(1)].includes(daily.date) ? daily.streak : 0;
}

export const dailyDone = () => progress.get().daily?.date === dateText();

export function noteDailySolved() {
  if (!dailyDone())
    progress.update((record) => ({ ...record, daily: { date: dateText(), streak: dailyStreak() + 1 } }));
}
