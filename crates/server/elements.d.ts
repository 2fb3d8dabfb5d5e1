// Tells the type checker about the site's custom elements and their events.
import type { ReversiBoard } from "./assets/js/board/board.js";
import type { MoveList } from "./assets/js/board/move-list.js";

declare global {
  interface HTMLElementTagNameMap {
    "reversi-board": ReversiBoard;
    "move-list": MoveList;
  }
  interface HTMLElementEventMap {
    move: CustomEvent<{ square: string; flips: string[] }>;
    square: CustomEvent<{ square: string; flips: string[] }>;
    step: CustomEvent<{ ply: number }>;
  }
}
