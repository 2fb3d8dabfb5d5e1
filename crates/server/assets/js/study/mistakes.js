// The player's own mistakes: kept in the browser, and brought back at growing intervals.
import { marksOn } from "../board/squares.js";
import { element } from "../ui/dom.js";
import { Stored } from "../ui/storage.js";
import { say } from "../ui/words.js";
import { judge } from "./api.js";
import { comparison, reasonList } from "./explanation.js";
import { afterMiss, afterRight } from "./schedule.js";

/**
 * @import { Schedule } from "./schedule.js"
 * @typedef {{ position: string, square: string } & Schedule} Mistake `square` is what was played.
 */

const MOST_KEPT = 500;

/** Oldest first. */
const mistakes = new Stored("mistakes", { initial: /** @type {Mistake[]} */ ([]) });

/** Those still being learnt, the soonest due first. */
export const openMistakes = () =>
  mistakes
    .get()
    .flatMap(({ due, ...rest }) => (due === null ? [] : [{ ...rest, due }]))
    .sort((a, b) => a.due - b.due);

export const dueMistakes = () => openMistakes().filter(({ due }) => due <= Date.now());

/** The next one due. A move that the coach no longer faults, now that it looks deeper, is let go. */
export async function nextMistake() {
  for (const mistake of dueMistakes()) {
    // If the coach cannot be asked, the exercise says so, and can still be dismissed.
    const verdict = await judge(mistake.position, mistake.square).catch(() => null);
    if (!verdict?.correct) return mistake;
    dismissMistake(mistake.position);
  }
  return null;
}

/** Adds those that are new. @param {{ position: string, square: string }[]} moves */
export function rememberMistakes(moves) {
  mistakes.update((known) => {
    const fresh = moves.filter((move) => !known.some(({ position }) => position === move.position));
    const added = fresh.map(({ position, square }) => ({ position, square, streak: 0, due: Date.now() }));
    return [...known, ...added].slice(-MOST_KEPT);
  });
}

/** For moves that were somebody else's after all. One that has been practised stays.
 * @param {{ position: string, square: string }[]} moves */
export function forgetMistakes(moves) {
  mistakes.update((known) =>
    known.filter(
      (one) =>
        one.streak > 0 ||
        !moves.some(({ position, square }) => position === one.position && square === one.square),
    ),
  );
}

/** @param {string} position @param {(mistake: Mistake) => Partial<Mistake>} change */
function amend(position, change) {
  mistakes.update((all) => all.map((one) => (one.position === position ? { ...one, ...change(one) } : one)));
}

/** @param {string} position */
export const dismissMistake = (position) => amend(position, () => ({ due: null }));

/** @param {string} position @param {boolean} correct */
export function notePractice(position, correct) {
  amend(position, (mistake) => (correct || mistake.due === null ? afterRight(mistake) : afterMiss()));
}

/**
 * The exercise of improving on a move.
 * @param {import("#wire").Frame} frame
 * @param {string} played
 * @param {boolean} own Whether the solver played it.
 * @returns {Omit<import("./exercise-card.js").Question, "next" | "onFirstAnswer">}
 */
export function mistakeQuestion(frame, played, own) {
  const { position } = frame;
  const color = frame.to_move ?? "black";
  return {
    frame: { ...frame, marks: marksOn([played], "bad") },
    prompt: say("practice-improve", { color }),
    detail: say("practice-was-played", { who: own ? "you" : color, square: played }),
    async judge(square) {
      const [original, verdict] = await Promise.all([
        judge(position, played),
        square ? judge(position, square) : null,
      ]);
      return {
        correct: verdict?.correct ?? false,
        verdict,
        solution: original.best[0] ?? played,
        explain: (player) => [
          element("h3", { class: "eyebrow" }, say("practice-what-went-wrong")),
          reasonList(player, position, original.reasons, original.comment),
          comparison(player, original),
        ],
      };
    },
  };
}
