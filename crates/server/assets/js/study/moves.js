// Moves on a board that explores. The server says what follows each, and a quick player does not wait for it.
import { toast } from "../ui/announce.js";
import { board } from "./view.js";
import { whyNotIn } from "./words.js";

/**
 * Plays the squares chosen on the page's board in their order, each once the one before has its answer.
 * @param {() => import("#wire").Frame | undefined} shown The position, if the board takes moves just now.
 * @param {(square: string) => unknown} play Settles when the position after a legal move is on show.
 * @returns {() => Promise<void>} Waits for the moves chosen so far.
 */
export function takeMoves(shown, play) {
  /** @type {string[]} */
  let chosen = [];
  let played = Promise.resolve();

  async function playChosen() {
    for (const square of chosen) {
      const frame = shown();
      if (frame?.flips[square]) await play(square);
      else if (frame) toast(whyNotIn(frame, square));
      // The rest were meant for the position after this move.
      if (shown()?.last?.square !== square) break;
    }
    chosen = [];
  }

  /** @param {HTMLElementEventMap["move"]} event */
  function choose({ detail: { square } }) {
    const frame = shown();
    // The second half of a double tap finds its move waiting, or played.
    if (!frame || square === (chosen.at(-1) ?? frame.last?.square)) return;
    if (chosen.push(square) === 1) played = playChosen();
    else board.spotlight(square);
  }

  board.addEventListener("move", choose);
  board.addEventListener("square", choose);
  return () => played;
}
