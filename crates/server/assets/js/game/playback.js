import { countDiscs, opposite } from "../board/squares.js";
import { boardAfter, plays } from "./state.js";

/** @import { Color, TurnState } from "#wire" */

/**
 * @typedef {object} Scene The moment of the game that the page shows.
 * @property {TurnState[]} turns All that have been revealed.
 * @property {number} ply How many of them are on the board.
 * @property {string} cells
 * @property {Record<Color, number>} count
 * @property {Color | null} mover Whose turn it is, or was.
 * @property {boolean} browsing The player has stepped back.
 * @property {number} unseen How many moves have come since then.
 * @property {boolean} current The board is exactly the server's latest.
 */

const TURNING_MS = 500;
const PASS_PAUSE_MS = 1800;
/** Shorter, since the pause may run on the waiting player's clock. */
const TIMED_PASS_PAUSE_MS = 700;
const MOST_MOVES_REPLAYED = 8;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Decides which moment of the game is on show. Moves that arrive together are revealed one at a time, with a
 * pause after a pass, and the player can step back. Fires `change`.
 */
export class Playback extends EventTarget {
  #session;
  /** @type {TurnState[]} */
  #revealed;
  #revealedAt = Number.NEGATIVE_INFINITY;
  /** @type {number | null} */
  #browsedPly = null;
  #seenLength = 0;
  #timer = 0;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    super();
    this.#session = session;
    this.#revealed = session.turns;
    this.#seenLength = session.turns.length;
    session.addEventListener("change", () => this.#advance());
  }

  /** @returns {Scene} */
  get scene() {
    const { state, pending, turns: all } = this.#session;
    const turns = this.#revealed;
    const ply = this.#browsedPly ?? turns.length;
    const cells = boardAfter(state.start_board, turns.slice(0, ply));
    const next = pending ? opposite(pending.turn.color) : state.status === "playing" ? state.to_move : null;
    return {
      turns,
      ply,
      cells,
      count: countDiscs(cells),
      mover: all[ply]?.color ?? next,
      browsing: this.#browsedPly !== null,
      unseen: turns.length - this.#seenLength,
      current: ply === all.length && !pending,
    };
  }

  /** @param {number | null} ply The number of moves to show, or `null` to follow the game again. */
  browse(ply) {
    this.#browsedPly = ply !== null && ply < this.#revealed.length ? ply : null;
    const { length } = this.#revealed;
    this.#seenLength =
      this.#browsedPly === null ? length : Math.min(Math.max(this.#seenLength, this.#browsedPly), length);
    this.dispatchEvent(new Event("change"));
  }

  #advance() {
    clearTimeout(this.#timer);
    const { turns } = this.#session;
    const differing = this.#revealed.findIndex(({ square }, index) => square !== turns[index]?.square);
    let length = differing < 0 ? this.#revealed.length : differing;
    if (document.hidden || turns.length - length > MOST_MOVES_REPLAYED) length = turns.length;
    else if (this.#waitBefore(length) <= 0) {
      length += 1;
      this.#revealedAt = performance.now();
    }
    if (length < turns.length)
      this.#timer = window.setTimeout(() => this.#advance(), this.#waitBefore(length));

    this.#revealed = turns.slice(0, length);
    this.browse(this.#browsedPly);
  }

  /** Milliseconds until the turn at `index` may be revealed. @param {number} index */
  #waitBefore(index) {
    const { turns, you, state } = this.#session;
    const turn = turns[index];
    if (!turn) return Number.POSITIVE_INFINITY;
    if (plays(you, turn.color)) return 0;
    // Between people the next clock is already running, and nobody may lose time to an animation.
    if (state.clock && !state.clock.days && state.opponent !== "bot") return 0;
    const passPause = state.clock ? TIMED_PASS_PAUSE_MS : PASS_PAUSE_MS;
    const pause = turns[index - 1]?.pass ? passPause : reducedMotion.matches ? 0 : TURNING_MS;
    return this.#revealedAt + pause - performance.now();
  }
}
