// Pointing at a square's name in a sentence, or tapping it, shows where that square is.
import { element } from "../ui/dom.js";

const SQUARE_NAME = /\b([a-h][1-8])\b/;

/**
 * Makes something to point at of each square that an element's text names.
 * @template {Element} Words
 * @param {Words} words
 */
export function markSquareNames(words) {
  for (const node of [...words.childNodes]) {
    if (node instanceof Element) markSquareNames(node);
    if (!(node instanceof Text)) continue;
    const parts = node.data.split(SQUARE_NAME);
    node.replaceWith(
      ...parts.map((part, index) => (index % 2 ? element("span", { class: "square-name" }, part) : part)),
    );
  }
  return words;
}

/** @param {Element} area Holds the marked names. @param {import("./board.js").ReversiBoard} board */
export function followSquareNames(area, board) {
  area.addEventListener("pointerover", ({ target }) => {
    const name = target instanceof Element && target.closest(".square-name")?.textContent;
    board.spotlight(name || undefined);
  });
  // A finger leaves as soon as it lifts, and the square should stay lit until the next tap.
  area.addEventListener("mouseleave", () => board.spotlight(undefined));
}
