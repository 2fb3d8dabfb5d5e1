// The ways out of the analysis board: a review, a game from here, the clipboard and files.
import { COLOR_NAMES } from "../board/squares.js";
import { startGame } from "../game/start.js";
import { addressOf } from "../study/address.js";
import { toast } from "../ui/announce.js";
import { messageOf } from "../ui/api.js";
import { copy } from "../ui/clipboard.js";
import { byId, find } from "../ui/dom.js";

/** @import { Study } from "./tree.js" */

/**
 * @param {() => Study} current
 * @param {() => string} link
 * @returns {() => void} Brings them up to date.
 */
export function mountExits(current, link) {
  const part = (/** @type {string} */ id) => find(`#${id}`, HTMLButtonElement);
  /** The whole line through the position on show. */
  const line = () => ({ start: current().start, moves: current().node.end.moves });

  part("review").addEventListener("click", () => {
    if (line().moves) location.assign(addressOf("/review", { ...line(), ...current().details }));
    else toast("Play some moves or paste a game first.");
  });
  part("copy-link").addEventListener("click", () => copy(location.origin + link(), "Link"));
  part("copy-position").addEventListener("click", () => copy(current().node.frame.position, "Position"));
  part("copy-moves").addEventListener("click", () =>
    copy([line().start, line().moves].filter(Boolean).join("\n"), "Transcript"),
  );

  for (const opponent of /** @type {const} */ (["bot", "friend"])) {
    part(`play-${opponent}`).addEventListener("click", () => {
      const { start, node } = current();
      const request = {
        opponent,
        start: start ?? undefined,
        moves: node.moves,
        color: node.frame.to_move ?? undefined,
      };
      startGame(request).catch((error) => toast(messageOf(error)));
    });
  }

  return () => {
    const { start, node, details } = current();
    const mover = node.frame.to_move;
    part("review").ariaDisabled = `${!line().moves}`;
    part("copy-moves").disabled = !line().moves;
    part("play-on-button").disabled = !mover;
    byId("play-on-side").textContent = mover ? `You play ${COLOR_NAMES[mover]}, and it is your move.` : "";
    find("#play-options", HTMLAnchorElement).href = addressOf("/", { start, moves: node.moves });
    for (const anchor of document.querySelectorAll("a[data-format]")) {
      const format = anchor.getAttribute("data-format");
      // These two hold one position, so they get the one on show.
      const moves = format === "obf" || format === "svg" ? node.moves : line().moves;
      anchor.setAttribute(
        "href",
        addressOf("/api/download", { format, start, moves, black: details.black, white: details.white }),
      );
    }
  };
}
