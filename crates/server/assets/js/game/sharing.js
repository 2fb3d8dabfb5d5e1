// Links to the game, the private link that carries a seat, and the transcript.

import { isLocalGame } from "../local/device.js";
import { toast } from "../ui/announce.js";
import { copy } from "../ui/clipboard.js";
import { byId, find } from "../ui/dom.js";
import { publicOrigin } from "../ui/site-address.js";
import { say } from "../ui/words.js";
import { records } from "./records.js";

/** @import { State } from "#wire" */

/** @param {State} state */
export const gameLink = (state) => `${publicOrigin(state)}/g/${state.code}`;

/** @param {import("./page.js").Game} game */
export function mountSharing({ session, onChange }) {
  const copySeat = find("#copy-seat", HTMLButtonElement);
  const copyMoves = find("#copy-moves", HTMLButtonElement);

  /** @param {HTMLElement} button @param {Parameters<typeof copy>[1]} what @param {(state: State) => string} text */
  function copies(button, what, text) {
    button.addEventListener("click", () => copy(text(session.state), what));
  }
  copies(byId("copy-link"), "Link", gameLink);
  copies(copyMoves, "Transcript", ({ start, moves }) => (start ? `${start}\n${moves}` : moves));
  copies(copySeat, "Seat", (state) => `${gameLink(state)}#seat=${session.seat?.token}`);
  onChange(() => {
    if (!isLocalGame(session.state.code)) showSeat();
    copyMoves.disabled = !session.state.moves && !session.state.start;
  });

  function showSeat() {
    if (copySeat.hidden && session.seat?.token && records.unsaved) toast(say("game-no-storage"));
    copySeat.hidden = !session.seat?.token;
  }
}
