// Drawing on the board: by dragging with the right button, or in a mode of its own by choosing two squares.

import { squareOf } from "../board/board.js";
import { drawingWords } from "../study/drawings.js";
import { board } from "../study/view.js";
import { announce } from "../ui/announce.js";
import { say } from "../ui/words.js";

const RIGHT_BUTTON = 2;

/**
 * @param {object} page
 * @param {() => import("./tree.js").TreeNode | undefined} page.node The one on show, if it can be drawn on.
 * @param {() => boolean} page.isDrawing Whether chosen squares draw, in place of playing.
 * @param {() => void} page.onChange
 * @returns {() => void} Forgets a first square.
 */
export function mountDrawing({ node, isDrawing, onChange }) {
  let [chosen, pressed] = ["", ""];

  /** @param {string} from @param {string | undefined} to */
  function toggle(from, to) {
    const shown = node();
    if (!shown || !from || !to) return;
    const others = shown.drawings.filter((drawing) => drawing.from !== from || drawing.to !== to);
    const isNew = others.length === shown.drawings.length;
    shown.drawings = isNew ? [...others, { from, to }] : others;
    announce(isNew ? drawingWords({ from, to }) : say("studies-drawing-removed"));
    onChange();
  }

  /** @param {HTMLElementEventMap["move"]} event */
  function choose({ detail: { square } }) {
    if (!isDrawing()) return;
    const from = chosen;
    chosen = from ? "" : square;
    if (from) toggle(from, square);
    else board.spotlight(square);
  }

  board.addEventListener("move", choose);
  board.addEventListener("square", choose);
  board.addEventListener("contextmenu", (event) => node() && event.preventDefault());
  board.addEventListener("pointerdown", (event) => {
    pressed = event.button === RIGHT_BUTTON ? (squareOf(event) ?? "") : "";
  });
  board.addEventListener("pointerup", (event) => {
    if (event.button === RIGHT_BUTTON) toggle(pressed, squareOf(event));
    pressed = "";
  });
  return () => {
    chosen = "";
  };
}
