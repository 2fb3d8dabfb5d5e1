// The board and the move list.
import { ReversiBoard } from "../board/board.js";
import { MoveList } from "../board/move-list.js";
import { whyIllegal } from "../board/squares.js";
import { mountSteps } from "../board/steps.js";
import { toast } from "../ui/announce.js";
import { byId, find } from "../ui/dom.js";
import { settings } from "../ui/settings.js";
import { plays } from "./state.js";
import { nameOf } from "./words.js";

/**
 * @import { Game } from "./main.js"
 * @typedef {ReturnType<typeof mountTable>} Table
 */

/** @param {Game} game */
export function mountTable({ session, playback, onChange }) {
  const board = find("reversi-board", ReversiBoard);
  const list = find("move-list", MoveList);
  const opening = byId("opening");
  const spectators = byId("spectators");
  /** @type {{ cells: string } & Pick<import("../board/board.js").BoardView, "marks" | "labels"> | null} */
  let annotation = null;
  const showSteps = mountSteps((ply) => playback.browse(ply));
  let drawnPly = playback.scene.ply;

  function draw() {
    const { state, you } = session;
    const { turns, ply, cells, mover, current } = playback.scene;
    const played = turns.slice(0, ply);
    const numbers = Object.fromEntries(played.map(({ square }, index) => [square, index + 1]));
    if (annotation?.cells !== cells) annotation = null;
    board.show(
      {
        ...annotation,
        board: cells,
        to_move: mover,
        flips: current && plays(you, mover) && session.connection !== "gone" ? state.flips : undefined,
        last: played.at(-1),
        numbers: settings.get().numbers ? numbers : undefined,
      },
      { animate: Math.abs(ply - drawnPly) <= 2 },
    );
    drawnPly = ply;
    list.show(turns, ply);
    showSteps(ply, turns.length);
    opening.textContent = state.opening ? `Opening: ${state.opening}` : "Moves";
    spectators.hidden = state.spectators === 0;
    find("span", HTMLElement, spectators).textContent = `${state.spectators} watching`;
  }

  /** @param {string} square */
  function whyNot(square) {
    const { state, you } = session;
    const { cells, mover, browsing } = playback.scene;
    if (session.connection === "gone") return "This game no longer exists.";
    if (session.seating) return "Taking your seat…";
    if (state.status === "waiting") return "The game starts when both players are here.";
    if (state.status === "over") return "The game is over.";
    if (!you) return "You are watching. Both seats are taken.";
    if (browsing) return "This is an earlier position. Go back to the game to play.";
    if (session.pending && plays(you, mover)) return "The last move is still being saved.";
    if (mover && !plays(you, mover)) return `It is ${nameOf(state, mover)}’s turn.`;
    return whyIllegal(cells, square, mover ?? "black");
  }

  board.addEventListener("move", ({ detail }) => session.play(detail.square));
  board.addEventListener("square", ({ detail }) => toast(whyNot(detail.square)));
  list.addEventListener("step", ({ detail }) => playback.browse(detail.ply));
  settings.subscribe(draw);
  onChange(draw);

  return {
    board,
    /**
     * Adds marks and labels to the position on show, until it changes.
     * @param {Pick<import("../board/board.js").BoardView, "marks" | "labels">} extras
     */
    annotate(extras) {
      annotation = { ...extras, cells: playback.scene.cells };
      draw();
    },
  };
}
