// What the game page says about players, passes, clocks and results.
import { COLOR_NAMES, discs, opposite } from "../board/squares.js";

/** @import { Color, GameState, Side, TimeControl, Turn } from "./state.js" */

/** A player as the subject of a sentence. @param {GameState} state @param {Color} color */
export const nameOf = (state, color) => state.players[color].name ?? COLOR_NAMES[color];

/** @param {Color} color @param {Side | null} you */
const subject = (color, you) => (color === you ? "You" : COLOR_NAMES[color]);

/** @param {Turn} turn @param {number} number @param {Side | null} you */
export function moveWords({ color, square, flips }, number, you) {
  return `Move ${number}: ${subject(color, you)} played ${square}, turning ${discs(flips.length)}.`;
}

/** @param {Color} mover Who plays again. @param {Side | null} you */
export function passWords(mover, you) {
  const passer = opposite(mover);
  const again = mover === you ? "you play" : `${COLOR_NAMES[mover]} plays`;
  return `${subject(passer, you)} ${passer === you ? "have" : "has"} no move, so ${again} again`;
}

/** @param {Color} mover Who has just played twice. @param {Side | null} you */
export function pastPassWords(mover, you) {
  return `${subject(opposite(mover), you)} had no move, so ${mover === you ? "you" : COLOR_NAMES[mover]} played again.`;
}

/** @param {GameState} state @param {Side | null} you */
export function resultWords(state, you) {
  const { winner, ending } = state;
  if (ending === "aborted")
    return { headline: "Game aborted", detail: "It ended before it began, with no result." };
  if (ending === "expired") return { headline: "This room has expired", detail: "Nobody joined in time." };
  const verdict = !winner ? "A draw" : winner === you ? "You win" : `${nameOf(state, winner)} wins`;
  const first = winner ?? "black";
  const count = `${state[first]}–${state[opposite(first)]}`;
  if (ending === "played_out")
    return { headline: `${verdict}, ${count}`, detail: playedOutWords(state, first) };
  const loser = subject(opposite(first), you);
  const cause = {
    resigned: `${loser} resigned`,
    time: `${loser} ran out of time`,
    abandoned: `${loser} left the game`,
    agreed: "Both players agreed to it",
  }[ending ?? "agreed"];
  return {
    headline: verdict,
    detail: `${cause}, with ${state.black} black and ${state.white} white on the board.`,
  };
}

/** @param {GameState} state @param {Color} first The winner, whose score is given first. */
function playedOutWords(state, first) {
  const empty = 64 - state.black - state.white;
  if (empty === 0) return "The board is full.";
  const second = opposite(first);
  const cause = state[second] === 0 ? `${COLOR_NAMES[second]} has no discs left` : "Neither side can move";
  const [black, white] = state.result ?? [state.black, state.white];
  const score = { black, white };
  const left = `${empty} ${empty === 1 ? "square" : "squares"}`;
  return `${cause}, so the game ends with ${left} empty. Tournament score: ${score[first]}–${score[second]}.`;
}

/** @param {TimeControl | null | undefined} clock */
export function timeControlWords(clock) {
  if (!clock) return "No clock";
  const time = clock.initial % 60 === 0 ? `${clock.initial / 60} min` : `${clock.initial} s`;
  return clock.increment ? `${time} + ${clock.increment} s` : time;
}

/** Such as 1:05:00, 4:59 or, with `tenths`, 0:07.3. @param {number} ms */
export function timeWords(ms, tenths = false) {
  const left = Math.max(ms, 0);
  const seconds = tenths ? Math.floor(left / 1000) : Math.ceil(left / 1000);
  const two = (/** @type {number} */ value) => `${Math.floor(value) % 60}`.padStart(2, "0");
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}${tenths ? `.${Math.floor(left / 100) % 10}` : ""}`;
}

/** Match points, such as 1½. @param {number} points */
export const pointsWords = (points) => `${points}`.replace(/(^0)?\.5$/, "½");
