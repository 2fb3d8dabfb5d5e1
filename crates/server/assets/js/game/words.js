// What the game page says about players, passes, clocks and results.
import { opposite } from "../board/squares.js";
import { DAY_SECONDS } from "../ui/time.js";
import { language, say, sentences } from "../ui/words.js";

/** @import { Color, State, Role, TimeControl, TurnState } from "#wire" */

/** What a message selects on to name a colour, or the reader. @param {Color} color @param {Role | null} you */
const sideOf = (color, you) => (color === you ? "you" : color);

/**
 * The values by which a message names a player: as the reader, by name, or else by colour.
 * @param {State} state
 * @param {Color} color
 * @param {Role | null} [you]
 */
export function playerOf({ players, level }, color, you = null) {
  const name = players[color].bot && level ? say("level-name", { level }) : (players[color].name ?? "");
  return { who: color !== you && name ? "named" : sideOf(color, you), name };
}

/** A player's label. @param {State} state @param {Color} color @param {Role | null} [you] */
export const nameOf = (state, color, you = null) =>
  playerOf(state, color).name || say("game-side", { side: sideOf(color, you) });

/** @param {TurnState} turn @param {number} number @param {Role | null} you */
export const moveWords = ({ color, square, flips }, number, you) =>
  say("game-heard-move", { number, side: sideOf(color, you), square, count: flips.length });

/** The values of a message about a pass. @param {Color} mover Who plays twice. @param {Role | null} you */
export const passOf = (mover, you) => ({ side: sideOf(opposite(mover), you), next: sideOf(mover, you) });

/** @param {State} state @param {Role | null} you */
export function resultWords(state, you) {
  const { winner, ending, black, white } = state;
  if (ending === "aborted" && state.tournament)
    return { headline: say("event-unplayed"), detail: say("event-unplayed-detail") };
  if (ending === "aborted") return { headline: say("game-aborted"), detail: say("game-aborted-detail") };
  if (ending === "expired") return { headline: say("game-expired"), detail: say("game-expired-detail") };
  const victor = winner ? playerOf(state, winner, you) : { who: "nobody" };
  const headline = verdictWords(victor, state);
  const first = winner ?? "black";
  if (ending === "played_out") return { headline, detail: playedOutWords(state, first) };
  const facts = { side: sideOf(opposite(first), you), black, white };
  const detail = {
    resigned: say("game-resigned", facts),
    time: say("game-out-of-time", facts),
    abandoned: say("game-abandoned", facts),
    agreed: say("game-agreed", facts),
  }[ending ?? "agreed"];
  return { headline, detail };
}

/**
 * Who won, with the score if the game was played out.
 * @param {{ who: string, name?: string }} victor
 * @param {Pick<State, "ending" | "black" | "white">} end
 */
export function verdictWords(victor, { ending, black, white }) {
  const score = { first: Math.max(black, white), second: Math.min(black, white) };
  return ending === "played_out"
    ? say("game-verdict-score", { ...victor, ...score })
    : say("game-verdict", victor);
}

/** @param {State} state @param {Color} first The winner, whose score is given first. */
function playedOutWords(state, first) {
  const empty = 64 - state.black - state.white;
  if (empty === 0) return say("game-board-full");
  const second = opposite(first);
  const [black = 0, white = 0] = state.result ?? [state.black, state.white];
  const score = { black, white };
  return sentences(
    say("game-ended-early", { wiped: state[second] === 0 ? second : "nobody", empty }),
    say("game-tournament-score", { first: score[first], second: score[second] }),
  );
}

/** @param {TimeControl | null | undefined} clock */
export function timeControlWords(clock) {
  if (!clock) return say("game-clock-none");
  const { initial: seconds, increment = 0 } = clock;
  if (seconds >= DAY_SECONDS) return say("club-clock-days", { count: seconds / DAY_SECONDS });
  return seconds % 60 === 0
    ? say("game-clock-minutes", { minutes: seconds / 60, increment })
    : say("game-clock-seconds", { seconds, increment });
}

const twoDigits = new Intl.NumberFormat(language, { minimumIntegerDigits: 2 });
const withTenths = new Intl.NumberFormat(language, { minimumIntegerDigits: 2, minimumFractionDigits: 1 });

/** Such as 2d 5h, 1:05:00, 4:59 or, with `tenths`, 0:07.3. @param {number} ms */
export function timeWords(ms, tenths = false) {
  const left = Math.max(ms, 0);
  const hours = Math.floor(left / 3_600_000);
  if (hours >= 24) return say("club-time-days", { days: Math.floor(hours / 24), hours: hours % 24 });
  const seconds = tenths ? Math.floor(left / 100) / 10 : Math.ceil(left / 1000);
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits.format(minutes % 60)}`;
  return `${start}:${(tenths ? withTenths : twoDigits).format(seconds % 60)}`;
}

/** Match points, such as 1½. @param {number} points */
export const pointsWords = (points) => `${points}`.replace(/(^0)?\.5$/, "½");
