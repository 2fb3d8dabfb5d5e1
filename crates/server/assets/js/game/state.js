// The game as the server sends it (docs/api.md), and the boards that follow from its list of turns.
import { withDiscs } from "../board/squares.js";

/**
 * @typedef {import("../board/squares.js").Color} Color
 * @typedef {Color | "both"} Side What a token may move.
 * @typedef {number | "classic"} Level
 * @typedef {"bot" | "friend" | "local"} Opponent
 * @typedef {{ initial: number, increment: number }} TimeControl In seconds.
 * @typedef {{ color: Color, square: string, flips: string[], pass: boolean }} Turn
 *
 * @typedef {object} Player
 * @property {string | null} name
 * @property {boolean} bot
 * @property {boolean} seated
 * @property {boolean} online
 * @property {number | null} claim_at
 * @property {number} series
 *
 * @typedef {object} GameState
 * @property {string} code
 * @property {number} version
 * @property {"waiting" | "playing" | "over"} status
 * @property {Opponent} opponent
 * @property {Level | null} level
 * @property {string} moves
 * @property {string} [start]
 * @property {string} board
 * @property {Color | null} to_move
 * @property {number} black
 * @property {number} white
 * @property {Record<string, string[]>} flips
 * @property {[number, number] | null} result
 * @property {string} start_board
 * @property {Turn[]} turns
 * @property {number} preset_moves
 * @property {string | null} opening
 * @property {Color | null} winner
 * @property {"played_out" | "resigned" | "time" | "agreed" | "abandoned" | "aborted" | "expired" | null} ending
 * @property {Record<Color, Player>} players
 * @property {number} spectators
 * @property {TimeControl & Record<Color, number> & { running: Color | null, since: number } | null} clock
 * @property {Record<"draw" | "takeback" | "rematch", Color | null>} offers
 * @property {boolean} can_abort
 * @property {Record<Color, boolean>} can_take_back
 * @property {number | null} expires_at
 * @property {string | null} previous
 * @property {string | null} rematch
 * @property {boolean} loopback_only
 * @property {string | null} share_origin
 * @property {number} now
 * @property {Side | null} [you]
 */

/** @param {string} start @param {Turn[]} turns */
export function boardAfter(start, turns) {
  return turns.reduce(
    (cells, { color, square, flips }) => withDiscs(cells, [square, ...flips], color),
    start,
  );
}

/** @param {Side | null} you @param {Color | null} color */
export const plays = (you, color) => color !== null && (you === color || you === "both");

/** Whether the game ended without ever being a contest. @param {GameState} state */
export const calledOff = ({ ending }) => ending === "aborted" || ending === "expired";
